package match

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/chat"
)

// WithShortNames shortens long names, which the views of a game for several repeat too often for a phone.
// Names that would look alike stay whole.
func (t Table) WithShortNames() Table {
	if len(t.Players) < 2 {
		return t
	}
	t.Players, t.Tally = slices.Clone(t.Players), slices.Clone(t.Tally)
	var names []*string
	for i := range t.Players {
		names = append(names, &t.Players[i].Name)
	}
	for i := range t.Tally {
		names = append(names, &t.Tally[i].Name)
	}
	short, sharing := map[string]string{}, map[string]int{}
	for _, name := range names {
		if _, seen := short[*name]; !seen {
			short[*name] = shortName(*name)
			sharing[short[*name]]++
		}
	}
	for _, name := range names {
		if sharing[short[*name]] == 1 {
			*name = short[*name]
		}
	}
	return t
}

// shortName keeps the first word of a long name, or its first letters if that word is too long or says too little.
func shortName(name string) string {
	const ems, fewestLetters = 8, 4
	cut := canvas.Regular.Shorten(name, ems)
	if word, _, whole := strings.Cut(cut, " "); cut != name && whole && utf8.RuneCountInString(word) >= fewestLetters {
		return word
	}
	return cut
}

// NameAt returns a seat's name in markdown.
func (t Table) NameAt(seat int) string { return chat.NameOf(t.Players[seat].Name) }

// Names returns every seat's name as it was written.
func (t Table) Names() (names []string) {
	for _, p := range t.Players {
		names = append(names, p.Name)
	}
	return names
}

// PictureName returns what a picture calls the player.
func (p Player) PictureName() string { return canvas.Name(p.Name, p.Username) }

// PictureNames returns every seat's [Player.PictureName].
func (t Table) PictureNames() (names []string) {
	for _, p := range t.Players {
		names = append(names, p.PictureName())
	}
	return names
}

// NamesAt lists some seats, as [Names] does.
func (t Table) NamesAt(seats []int) string {
	var names []string
	for _, seat := range seats {
		names = append(names, t.Players[seat].Name)
	}
	return Names(names)
}

// Few names up to four seats in markdown, and counts any more: "ann and bob", "7 players".
func (t Table) Few(seats []int) string {
	if len(seats) > 4 {
		return chat.Counted(len(seats), "player")
	}
	return t.NamesAt(seats)
}

// Headline says who won in plain text that is short enough for a picture: "ann wins", "3 players tie".
func (t Table) Headline() string {
	winners := slices.DeleteFunc(slices.Clone(t.Players), func(p Player) bool { return p.Rank != 1 })
	name := func(i int) string { return winners[i].PictureName() }
	switch len(winners) {
	case 1:
		return name(0) + " wins"
	case 2:
		return name(0) + " and " + name(1) + " tie"
	}
	return fmt.Sprintf("%d players tie", len(winners))
}
