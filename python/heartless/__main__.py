"""`python -m heartless`."""

from heartless.cli import main

if __name__ == "__main__":
    main()
