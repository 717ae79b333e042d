package saloon

import (
	"hash/crc32"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
)

// A poster is what /wanted says of a player. Only the names in it are users' text.
type poster struct {
	name, username, alias string
	// face picks the portrait, which is the same for a user everywhere.
	face   uint32
	bounty int64
	titles []string
	// trophies are those held, largest bounty first, of allTrophies.
	trophies    []casino.Trophy
	allTrophies int
	records     []string
	rival       *league.Rival
	// shareable says that whoever asked may show it to the channel.
	shareable bool
}

// leastBounty is the price on a player who has done nothing yet.
const leastBounty = 5

// firstAliases are for players with no trophy.
var firstAliases = []string{"the Greenhorn", "the Drifter", "the Tenderfoot", "the Quiet One", "New Boots", "the Unknown Quantity", "Small Change", "the Bystander"}

var seasonsTitle = chat.Title{
	Record: league.SeasonWins, Bounty: 5000, Words: func(n int64) string { return chat.Counted(n, "season") + " won" },
}

func (s *Saloon) posterOf(player casino.Player, known league.Reputation) poster {
	p := poster{name: player.Name, username: player.Username, face: crc32.ChecksumIEEE([]byte(player.User)), bounty: leastBounty, rival: known.Rival}
	titles := []chat.Title{seasonsTitle}
	for _, family := range s.kit.Families {
		titles = append(titles, family.Titles...)
	}
	for _, title := range titles {
		if count := known.Records[title.Record]; count > 0 {
			p.titles, p.bounty = append(p.titles, title.Words(count)), p.bounty+count*title.Bounty
		}
	}
	for _, t := range s.kit.Trophies() {
		p.allTrophies++
		if t.HeldBy(known.Records) {
			p.trophies, p.bounty = append(p.trophies, t), p.bounty+t.Bounty
		}
	}
	p.alias = firstAliases[p.face>>16%uint32(len(firstAliases))]
	if len(p.trophies) > 0 {
		p.alias = p.trophies[0].Alias
	}
	if known.RatedMatches > 0 {
		p.records = append(p.records, "Rating "+amongFriends+": **"+humanize.Comma(known.Rating)+"**")
	}
	for _, board := range s.boards() {
		isTitle := slices.ContainsFunc(titles, func(t chat.Title) bool { return t.Record == string(board.Record) })
		if value := board.ScoreOf(known.Records); value > 0 && !isTitle {
			p.records = append(p.records, board.Title+": **"+board.Value(value)+"**")
		}
	}
	return p
}

func dollars(n int64) string { return "$" + humanize.Comma(n) }
