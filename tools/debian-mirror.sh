#!/bin/sh
# Prints the Debian mirror that this machine's apt uses, or Debian's own if it uses none.
# shellcheck disable=SC2016 # apt expands $(REPO_URI).
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
echo "${mirror:-http://deb.debian.org/debian}"
