target_sources(saintly_tools PRIVATE
  activation.cpp catalogue.cpp choosing.cpp least_cell.cpp merging.cpp picking.cpp reading.cpp
  specials.cpp sweep.cpp)
