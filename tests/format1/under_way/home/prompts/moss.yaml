extends: robin
name: Moss
