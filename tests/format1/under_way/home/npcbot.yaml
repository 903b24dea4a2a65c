player_name: Ada
