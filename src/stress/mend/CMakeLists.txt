saintly_layer(USES stress/report)
saintly_embed(saintly_stress_mend MendFiles BASE "${CMAKE_CURRENT_SOURCE_DIR}"
              FILES edits/slips.txt hosts/host.h hosts/host.py hosts/Host.java)
