# install and uninstall take PREFIX, DESTDIR and the folders below. deb leaves a package in build/.

UNITDIR ?= $(PREFIX)/lib/systemd/system
SYSUSERSDIR ?= $(PREFIX)/lib/sysusers.d
MANDIR ?= $(DATADIR)/man
DOCDIR ?= $(DATADIR)/doc/mousehole

UNITS := $(notdir $(wildcard systemd/*.service))
DOCS := docs README.md CHANGELOG.md LICENSE
MANUALS := $(BUILD)/man/mousehole.1 $(BUILD)/man/mousehole.conf.5
INSTALLED_COMPLETION = $(DESTDIR)$(DATADIR)/bash-completion/completions/mousehole
INSTALLED_ASSETS = $(DESTDIR)$(DATADIR)/mousehole
INSTALLED_CONFIG = $(DESTDIR)$(SYSCONFDIR)/mousehole
# Keeps the settings as shipped, to tell whether the installed file has been edited.
SHIPPED_CONFIG = $(INSTALLED_ASSETS)/mousehole.conf
REMOVE_UNEDITED_CONFIG = if cmp -s '$(SHIPPED_CONFIG)' '$(INSTALLED_CONFIG)/mousehole.conf'; \
                         then $(RM) '$(INSTALLED_CONFIG)/mousehole.conf'; fi

.PHONY: install uninstall deb

all: $(MANUALS)

$(BUILD)/man/mousehole.1: $(BUILD)/mousehole tools/write_manual.py
	@mkdir -p $(@D)
	@$(EMULATOR) $< --help | python3 tools/write_manual.py $(@F) $(VERSION) >$@

$(BUILD)/man/mousehole.conf.5: config/mousehole.conf tools/write_manual.py
	@mkdir -p $(@D)
	@python3 tools/write_manual.py $(@F) $(VERSION) <$< >$@

install: all
	install -D -m 755 $(BUILD)/mousehole '$(DESTDIR)$(BINDIR)/mousehole'
	install -d '$(INSTALLED_ASSETS)' '$(INSTALLED_CONFIG)/conf.d' '$(DESTDIR)$(DOCDIR)'
	cp -R $(BUILD)/assets/. '$(INSTALLED_ASSETS)'
	cp -R $(DOCS) '$(DESTDIR)$(DOCDIR)'
	chmod -R u=rwX,go=rX '$(INSTALLED_ASSETS)' '$(DESTDIR)$(DOCDIR)'
	@$(REMOVE_UNEDITED_CONFIG)
	install -m 644 config/mousehole.conf '$(SHIPPED_CONFIG)'
	test -e '$(INSTALLED_CONFIG)/mousehole.conf' || install -m 644 config/mousehole.conf '$(INSTALLED_CONFIG)'
	install -D -m 644 -t '$(DESTDIR)$(UNITDIR)' $(UNITS:%=systemd/%)
	sed -i 's|/usr/bin/mousehole|"$(BINDIR)/mousehole"|' '$(DESTDIR)$(UNITDIR)/mousehole.service'
	install -D -m 644 systemd/mousehole.sysusers '$(DESTDIR)$(SYSUSERSDIR)/mousehole.conf'
	install -D -m 644 -t '$(DESTDIR)$(MANDIR)/man1' $(filter %.1,$(MANUALS))
	install -D -m 644 -t '$(DESTDIR)$(MANDIR)/man5' $(filter %.5,$(MANUALS))
	install -D -m 644 tools/completion.bash '$(INSTALLED_COMPLETION)'

# Scores and edited settings stay.
uninstall:
	@$(REMOVE_UNEDITED_CONFIG)
	$(RM) -r '$(INSTALLED_ASSETS)' $(DOCS:%='$(DESTDIR)$(DOCDIR)/%')
	$(RM) '$(DESTDIR)$(BINDIR)/mousehole' '$(DESTDIR)$(SYSUSERSDIR)/mousehole.conf' \
	    $(UNITS:%='$(DESTDIR)$(UNITDIR)/%') '$(INSTALLED_COMPLETION)' \
	    '$(DESTDIR)$(MANDIR)/man1/mousehole.1' '$(DESTDIR)$(MANDIR)/man5/mousehole.conf.5'
	@rmdir '$(INSTALLED_CONFIG)/conf.d' '$(INSTALLED_CONFIG)' '$(DESTDIR)$(DOCDIR)' 2>/dev/null || true

DEB = $(BUILD)/mousehole_$(VERSION)_$(shell dpkg --print-architecture 2>/dev/null).deb

deb:
	@tools/packages.sh install build deb
	@$(MAKE) $(AFRESH) $(DEB)

# The record changes only when something that goes into the package does.
$(BUILD)/deb-contents: all
	@find $(BUILD)/mousehole $(BUILD)/assets config debian systemd mk/install.mk $(DOCS) \
	    $(MANUALS) tools/completion.bash -type f -printf '%p %T@\n' | sort >$@.new
	@cmp -s $@.new $@ && $(RM) $@.new || mv $@.new $@

# A copy of debian/ keeps debhelper's litter out of the tree, and the build is reused as it stands.
$(DEB): $(BUILD)/deb-contents
	@echo DEB $@
	@$(RM) -r $(BUILD)/deb $(BUILD)/mousehole_*.deb
	@mkdir $(BUILD)/deb && cp -R debian $(BUILD)/deb
	@cd $(BUILD)/deb && MAKEFLAGS= DH_QUIET=1 DEB_RULES_REQUIRES_ROOT=no DEB_BUILD_OPTIONS=noautodbgsym \
	    debian/rules binary BUILT='-C "$(CURDIR)" BUILD="$(BUILD)" --assume-old=all' >log
