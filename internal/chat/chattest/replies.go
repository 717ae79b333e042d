package chattest

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/saloon/saloon/internal/standin"
)

// inspectAll holds every version of every message in a scene to the rules that all replies follow.
func (s *scene) inspectAll() {
	seen := map[standin.ID]bool{}
	for _, seat := range s.seats {
		for _, m := range seat.Messages() {
			if seen[m.ID] {
				continue
			}
			seen[m.ID] = true
			versions := append(slices.Clone(m.Earlier), m)
			for _, fault := range Faults(versions) {
				s.T.Error(fault)
			}
			for _, version := range versions {
				words := Disagreement(version.Text(), slices.Collect(maps.Keys(s.seats))...)
				if words != "" {
					s.T.Errorf("%q disagrees in number or article:\n%s", words, version)
				}
			}
		}
	}
}

// Faults lists how the versions of one message, oldest first, break two rules. The outcome is in the content, since
// some readers see no embeds. And nothing that stakes chips appears where a button that stakes none just was, since a second tap lands there.
func Faults(versions []standin.Message) (faults []string) {
	var before standin.Message
	for _, m := range versions {
		if m.Loading {
			continue
		}
		if opening := strings.TrimSpace(m.Content); opening == "" || strings.HasPrefix(opening, "-#") {
			faults = append(faults, "the content does not open with the outcome:\n"+m.String())
		}
		if label := cmp.Or(stakeUnderTap(before, m), stakeUnderTap(upsideDown(before), upsideDown(m))); label != "" {
			faults = append(faults, label+" stakes chips where a button that stakes none just was:\n"+before.String()+"\n→\n"+m.String())
		}
		if len(m.Rows) > 0 {
			before = m
		}
	}
	return faults
}

var (
	// staking matches the ids of the buttons that can stake chips in one tap. They do so in a message that speaks of stakes.
	staking     = regexp.MustCompile(`^(table-repeat|match-(join|rejoin|again|offer)):`)
	aboutStakes = regexp.MustCompile(`\d chips?\b|\b(bet|ante)\b`)
)

func stakeUnderTap(before, after standin.Message) (label string) {
	for r, row := range after.Rows[:min(len(after.Rows), len(before.Rows))] {
		for c, button := range row.Components {
			was := before.Rows[r].Components
			if was[0].Type == standin.Select {
				c = 0 // a menu fills its row
			}
			if c < len(was) && !was[c].Disabled && !staking.MatchString(was[c].CustomID) &&
				!button.Disabled && staking.MatchString(button.CustomID) && aboutStakes.MatchString(after.Text()) {
				return button.Label
			}
		}
	}
	return ""
}

// upsideDown counts a message's rows from the bottom, which is what stays still at the end of a chat.
func upsideDown(m standin.Message) standin.Message {
	m.Rows = slices.Clone(m.Rows)
	slices.Reverse(m.Rows)
	return m
}
