from compasso.cli.main import main

main()
