package match

import (
	"fmt"
	"slices"

	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/chat"
)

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

// Few names some of the seats at this table, as the function [Few] does.
func (t Table) Few(seats []int) string { return Few(t.Names(), seats) }

// Few names up to four seats in markdown, and counts any more: "ann and bob", "7 players".
func Few(everyone []string, seats []int) string {
	if len(seats) > 4 {
		return chat.Counted(len(seats), "player")
	}
	var names []string
	for _, seat := range seats {
		names = append(names, everyone[seat])
	}
	return Names(names)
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
