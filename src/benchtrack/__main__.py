from benchtrack.cli.main import main

main()
