from tablehand.cli.commands import main

raise SystemExit(main())
