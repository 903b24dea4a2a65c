player_name: Ada
prompt: wren
limits: {calls: 80}
