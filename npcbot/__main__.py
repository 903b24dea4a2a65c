from npcbot.cli import main

main()
