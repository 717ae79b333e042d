package typed

import (
	"cmp"
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // for hosts that have no zone files
)

// zoneList has the names of the places in IANA's time zone database, which is in the public domain. Go has no way to list them.
//
//go:embed zones.txt
var zoneList string

// zoneNicknames are what people call a zone in place of a city. An abbreviation stands for the place
// that uses it, summer time and all: few who type EST in July mean an hour off New York's clocks.
var zoneNicknames = map[string]string{
	"America/Los_Angeles": "pt, pst, pdt, pacific, california, la, san francisco, seattle",
	"America/Denver":      "mt, mst, mdt, mountain",
	"America/Chicago":     "ct, cst, cdt, central, dallas, houston",
	"America/New_York":    "et, est, edt, eastern, nyc, boston, miami",
	"America/Sao_Paulo":   "brt, são paulo, brasilia",
	"Europe/London":       "bst, uk, britain, england",
	"Europe/Dublin":       "ist, ireland",
	"Europe/Berlin":       "cet, cest, central european, germany",
	"Europe/Paris":        "france",
	"Europe/Athens":       "eet, eest, eastern european",
	"Europe/Moscow":       "msk",
	"Asia/Kolkata":        "ist, india, delhi, mumbai",
	"Asia/Shanghai":       "cst, china, beijing",
	"Asia/Singapore":      "sgt",
	"Asia/Seoul":          "kst, korea",
	"Asia/Tokyo":          "jst, japan",
	"Australia/Sydney":    "aest, aedt",
	"Australia/Brisbane":  "aest",
	"Pacific/Auckland":    "nzst, nzdt, new zealand",
}

// zonesCalled gives the zones that each folded name may mean.
var zonesCalled = sync.OnceValue(func() map[string][]string {
	called := map[string][]string{}
	for zone := range strings.FieldsSeq(zoneList) {
		called[zoneKey(zone)] = []string{zone}
		// A city that is listed twice is one place. The regions of countries, such as US/Central, are not cities.
		if !strings.HasPrefix(zone, "US/") && !strings.HasPrefix(zone, "Canada/") {
			called[zoneKey(zone[strings.LastIndex(zone, "/")+1:])] = []string{zone}
		}
	}
	for zone, names := range zoneNicknames {
		for name := range strings.SplitSeq(names, ", ") {
			called[name] = append(called[name], zone)
			slices.Sort(called[name])
		}
	}
	return called
})

var (
	zoneSuffix  = regexp.MustCompile(` (standard |daylight |summer )?time$`)
	zoneOffset  = regexp.MustCompile(`^(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::?([0-5]\d)|(\.5))?$`)
	loadedZones sync.Map // of *time.Location, by name
)

func zoneKey(text string) string {
	return zoneSuffix.ReplaceAllString(strings.NewReplacer("_", " ", " / ", "/").Replace(Fold(text)), "")
}

// ParseZone reads a time zone, such as Europe/Berlin, new york, PST or UTC+5:30. The result's String reads back the same.
func ParseZone(text string) (*time.Location, error) {
	if zone, ok := loadedZones.Load(text); ok {
		return zone.(*time.Location), nil
	}
	zone, err := readZone(text)
	if err == nil {
		loadedZones.Store(zone.String(), zone)
	}
	return zone, err
}

func readZone(text string) (*time.Location, error) {
	key := zoneKey(text)
	if strings.HasPrefix(strings.TrimSpace(text), "+") { // which Fold drops
		key = "+" + key
	}
	if parts := zoneOffset.FindStringSubmatch(key); parts != nil {
		hours, _ := strconv.Atoi(parts[2])
		minutes, _ := strconv.Atoi(cmp.Or(parts[3], strings.Replace(parts[4], ".5", "30", 1)))
		return fixedZone(parts[1], hours, minutes)
	}
	switch zones := zonesCalled()[key]; {
	case slices.Contains([]string{"utc", "gmt", "z", "etc/utc"}, key):
		return time.UTC, nil
	case len(zones) == 1:
		return time.LoadLocation(zones[0])
	case len(zones) > 1:
		return nil, &Error{Ambiguous, zones}
	}
	return nil, &Error{Why: Unreadable}
}

func fixedZone(sign string, hours, minutes int) (*time.Location, error) {
	name, offset := fmt.Sprint("UTC", sign, hours), hours*60+minutes
	if minutes != 0 {
		name += fmt.Sprintf(":%02d", minutes)
	}
	if sign == "-" {
		offset = -offset
	}
	switch {
	case offset < -12*60 || offset > 14*60:
		return nil, &Error{Why: OutOfRange}
	case offset == 0:
		return time.UTC, nil
	}
	return time.FixedZone(name, offset*60), nil
}

// ZonesLike lists zones for someone who has typed part of a name, the likeliest first.
func ZonesLike(text string) []string {
	key := zoneKey(text)
	var first, rest []string
	for name, zones := range zonesCalled() {
		switch {
		case key == "" && zoneNicknames[zones[0]] == "":
		case strings.HasPrefix(name, key):
			first = append(first, zones...)
		case strings.Contains(name, key):
			rest = append(rest, zones...)
		}
	}
	slices.Sort(first)
	slices.Sort(rest)
	like := slices.Clone(zonesCalled()[key])
	if zone, err := readZone(text); err == nil {
		like = []string{zone.String()}
	}
	for _, zone := range slices.Concat(first, rest) {
		if !slices.Contains(like, zone) {
			like = append(like, zone)
		}
	}
	return like
}
