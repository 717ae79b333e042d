package typed

import "testing"

func TestZonesAsTyped(t *testing.T) {
	t.Parallel()
	for want, texts := range map[string][]string{
		"Europe/Berlin":       {"Europe/Berlin", "europe / berlin", "BERLIN", "CET", "Central European Time"},
		"America/Los_Angeles": {"America/Los_Angeles", "los angeles", "PST", "pdt", "Pacific Time", "pacific standard time"},
		"UTC":                 {"utc", "GMT", "UTC+0", "+00:00"},
		"UTC+5:30":            {"UTC+5:30", "gmt +05:30", "+0530", "utc+5.5"},
		"UTC-8":               {"UTC−8", "-08:00"},

		"could mean Asia/Kolkata or Europe/Dublin":    {"IST"},
		"could mean America/Chicago or Asia/Shanghai": {"CST"},
		"is out of range": {"UTC+15"},
		"cannot be read":  {"", "Local", "Mars/Olympus", "../../etc/passwd", "8"},
	} {
		for _, text := range texts {
			if got := outcome(ParseZone(text)); got != want {
				t.Errorf("ParseZone(%q) gives %s, want %s", text, got, want)
			}
		}
	}
}

func TestEveryZoneOnOfferReadsBack(t *testing.T) {
	t.Parallel()
	for _, zones := range zonesCalled() {
		for _, zone := range zones {
			if got := outcome(ParseZone(zone)); got != zone {
				t.Errorf("%s reads as %s", zone, got)
			}
		}
	}
	if like := ZonesLike("new y"); len(like) != 1 || like[0] != "America/New_York" {
		t.Errorf("the zones like new y are %q", like)
	}
}
