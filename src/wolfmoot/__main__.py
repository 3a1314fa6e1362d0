from wolfmoot.cli import main

main()
