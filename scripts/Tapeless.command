#!/bin/sh
# Finder runs this in a Terminal window at a double click.
exec "$(dirname "$0")/bin/tapeless" start
