saintly_layer(USES diagnose)
saintly_embed(saintly_mend MendFiles BASE "${CMAKE_CURRENT_SOURCE_DIR}"
              FILES edits/slips.txt hosts/host.h hosts/host.py hosts/Host.java)
