"""Listens to emulated sound cards, with the kiosk under its shipped unit."""

import cmath
import re

from harness import Hardware, VmTest, wait_for

RATE = 44100
HDA = "/sys/bus/pci/drivers/snd_hda_intel/0000:*"


def strength(samples, hertz):
    turn = cmath.tau * 1j * hertz / RATE
    return abs(sum(sample * cmath.exp(turn * i) for i, sample in enumerate(samples)))


def is_on_e5(samples):
    """The two keys beside it would be another rate's."""
    pieces = [samples[start : start + RATE // 10] for start in range(0, len(samples), RATE // 10)]
    flat, true, sharp = (sum(strength(p, hertz) for p in pieces) for hertz in (622, 659, 698))
    return true > 2 * max(flat, sharp)


class Sound(VmTest):
    hardware = Hardware(sound=True)

    def wait_log(self, pattern):
        wait_for(lambda: re.search(pattern, self.guest.journal()), f"{pattern!r} in the log")

    def hear(self, seconds, since):
        """The left channel, once that much has played."""
        end = since + 2 * int(seconds * RATE)
        wait_for(lambda: len(self.guest.sound()) >= end, f"{seconds} s of sound")
        return self.guest.sound()[since:end:2]

    def hear_a_game(self):
        """Two seconds from its first sound, however late that comes."""
        self.guest.ctl("service")
        wait_for(lambda: not any(self.hear(0.1, len(self.guest.sound()))), "the last tune to end")
        since = len(self.guest.sound())
        self.guest.ctl("play", "stars")
        wait_for(lambda: any(self.guest.sound()[since::2]), "a sound")
        silent = next(i for i, sample in enumerate(self.guest.sound()[since::2]) if sample)
        return self.hear(2, since + 2 * silent)

    def assert_a_game_is_heard(self):
        loudest = max(map(abs, self.hear_a_game()))
        self.assertTrue(1000 < loudest < 32000, loudest)

    def assert_at_most_40_ms_are_buffered(self):
        # A card that stalls with the host is closed, and opened again.
        streams = "grep -h : /proc/asound/card*/pcm*p/sub*/hw_params"
        text = wait_for(lambda: self.guest.attempt(streams).stdout, "an open stream")
        rate, frames = (int(re.search(rf"{name}: (\d+)", text)[1]) for name in ("rate", "buffer_size"))
        self.assertLessEqual(frames / rate, 0.040, text)

    def test_attract_mode_streams_silence_and_a_game_plays_its_tune(self):
        self.wait_log("sound plays on .*HDA Intel")
        self.assert_at_most_40_ms_are_buffered()
        self.assertEqual(set(self.hear(0.5, len(self.guest.sound()))), {0})

        # A busy host chops the sound up, which blurs its pitch: that is tried again.
        wait_for(lambda: is_on_e5(self.hear_a_game()), "the lullaby's opening note")

    def test_cards_may_come_and_go(self):
        self.wait_log("sound plays on")
        kiosk = self.guest.unit("MainPID")
        self.guest.run(f"echo 1 | tee {HDA}/remove")
        self.wait_log("no sound: lost")
        self.assertEqual(self.guest.unit("MainPID"), kiosk)

        self.guest.run("systemctl restart mousehole")
        self.wait_log("no sound card")
        usb = self.guest.plug("usb-audio", audiodev="sound")
        self.wait_log("sound plays on .*USB Audio")
        self.assert_at_most_40_ms_are_buffered()
        self.assert_a_game_is_heard()
        log = self.guest.journal()
        self.assertEqual(log.count("no sound card"), 1, log)
        self.assertNotIn("ALSA lib", log)

        # The built-in card returns as card 1, where ALSA's default does not look.
        self.guest.run("echo 1 >/sys/bus/pci/rescan && udevadm settle")
        self.guest.unplug(usb)
        self.wait_log("sound plays on sysdefault:CARD=Intel")
        self.assert_at_most_40_ms_are_buffered()
        self.assert_a_game_is_heard()
