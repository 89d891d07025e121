saintly_layer(USES report)

# Styles and scripts are joined in this order, so main.js comes last.
saintly_embed(saintly_replay PageFiles BASE "${PROJECT_SOURCE_DIR}/web" FILES
  index.html
  styles/theme.css styles/layout.css styles/controls.css styles/panels.css styles/help.css
  dom.js numbers.js theme.js link.js controls.js
  game/data.js game/frame.js game/phases.js game/player.js game/stacks.js game/timeline.js
  board/camera.js board/cells.js board/minimap.js board/mint.js board/painter.js board/scene.js
  board/stage.js
  panels/chart.js panels/heading.js panels/ranking.js panels/status.js panels/story.js
  main.js)
