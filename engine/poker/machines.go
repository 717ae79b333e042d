package poker

import (
	"slices"
	"sync"
)

// A series is the machines that players know by one name. Several may share a family.
type series struct {
	title     string
	nicknames []string // each alone means the first machine
	family    *family
	machines  []machine
}

// A machine is a listed pay table. Its nicknames need no series' name beside them.
type machine struct {
	name, title string
	pays        []int64
	nicknames   []string
}

func allSeries() []*series {
	const (
		top     = "royal straight-flush "
		bottom  = " four-kind full-house flush straight three-kind"
		toJacks = bottom + " two-pair jacks-or-better"
	)
	jacks := newFamily(0, top+toJacks)
	bonus := newFamily(0, top+"four-aces four-2-4"+toJacks)
	kickers := newFamily(0, top+"four-aces+2-4 four-2-4+A-4 four-aces four-2-4"+toJacks)
	deuces := newFamily(2, "royal four-deuces wild-royal five-kind straight-flush"+bottom)
	faces := newFamily(0, top+"four-aces+J-K four-J-K+J-A four-aces four-J-K"+toJacks)
	bonusDeuces := newFamily(2, "royal four-deuces+A four-deuces wild-royal five-aces five-3-5 five-kind straight-flush"+bottom)
	type pays = []int64
	type also = []string
	return []*series{
		{"Jacks or Better", also{"jacks", "job", "jb"}, jacks, []machine{
			{"jacks-9-6", "Jacks or Better 9/6", pays{800, 50, 25, 9, 6, 4, 3, 2, 1}, also{"full pay jacks", "full pay job", "fpjob"}},
			{"classic", "Classic", pays{200, 50, 25, 9, 5, 4, 3, 2, 1}, nil},
			{"jacks-9-5", "Jacks or Better 9/5", pays{800, 50, 25, 9, 5, 4, 3, 2, 1}, nil},
			{"jacks-8-6", "Jacks or Better 8/6", pays{800, 50, 25, 8, 6, 4, 3, 2, 1}, nil},
			{"jacks-8-5", "Jacks or Better 8/5", pays{800, 50, 25, 8, 5, 4, 3, 2, 1}, nil},
			{"jacks-7-5", "Jacks or Better 7/5", pays{800, 50, 25, 7, 5, 4, 3, 2, 1}, nil},
			{"jacks-6-5", "Jacks or Better 6/5", pays{800, 50, 25, 6, 5, 4, 3, 2, 1}, nil},
		}},
		{"Tens or Better", also{"tens", "tob"}, newFamily(0, top+bottom+" two-pair tens-or-better"), []machine{
			{"tens-6-5", "Tens or Better 6/5", pays{800, 50, 25, 6, 5, 4, 3, 2, 1}, nil},
		}},
		{"All American", also{"aa", "usa", "red white blue"}, jacks, []machine{
			{"all-american-35-8", "All American 35/8", pays{800, 200, 35, 8, 8, 8, 3, 1, 1}, nil},
		}},
		{"Bonus", also{"bp"}, bonus, []machine{
			{"bonus-8-5", "Bonus 8/5", pays{800, 50, 80, 40, 25, 8, 5, 4, 3, 2, 1}, also{"full pay bonus"}},
			{"bonus-7-5", "Bonus 7/5", pays{800, 50, 80, 40, 25, 7, 5, 4, 3, 2, 1}, nil},
			{"bonus-6-5", "Bonus 6/5", pays{800, 50, 80, 40, 25, 6, 5, 4, 3, 2, 1}, nil},
		}},
		{"Bonus Deluxe", also{"bpd", "bdlx"}, jacks, []machine{
			{"bonus-deluxe-9-6", "Bonus Deluxe 9/6", pays{800, 50, 80, 9, 6, 4, 3, 1, 1}, nil},
			{"bonus-deluxe-8-6", "Bonus Deluxe 8/6", pays{800, 50, 80, 8, 6, 4, 3, 1, 1}, nil},
		}},
		{"Aces and Faces", also{"anf"}, newFamily(0, top+"four-aces four-J-K"+toJacks), []machine{
			{"aces-and-faces-8-5", "Aces and Faces 8/5", pays{800, 50, 80, 40, 25, 8, 5, 4, 3, 2, 1}, nil},
		}},
		{"Aces and Eights", also{"aces and 8s"}, newFamily(0, top+"four-aces-or-8s four-7s"+toJacks), []machine{
			{"aces-and-eights-8-5", "Aces and Eights 8/5", pays{800, 50, 80, 50, 25, 8, 5, 4, 3, 2, 1}, nil},
		}},
		{"Double Bonus", also{"db"}, bonus, []machine{
			{"double-bonus-10-7", "Double Bonus 10/7", pays{800, 50, 160, 80, 50, 10, 7, 5, 3, 1, 1}, also{"full pay double bonus", "fpdb"}},
			{"double-bonus-9-7", "Double Bonus 9/7", pays{800, 50, 160, 80, 50, 9, 7, 5, 3, 1, 1}, nil},
			{"double-bonus-9-6", "Double Bonus 9/6", pays{800, 50, 160, 80, 50, 9, 6, 5, 3, 1, 1}, nil},
		}},
		{"Super Double Bonus", also{"sdb"}, newFamily(0, top+"four-aces four-J-K four-2-4"+toJacks), []machine{
			{"super-double-bonus-9-5", "Super Double Bonus 9/5", pays{800, 80, 160, 120, 80, 50, 9, 5, 4, 3, 1, 1}, nil},
		}},
		{"White Hot Aces", also{"wha"}, bonus, []machine{
			{"white-hot-aces-9-5", "White Hot Aces 9/5", pays{800, 80, 240, 120, 50, 9, 5, 4, 3, 1, 1}, nil},
		}},
		{"Double Double Bonus", also{"ddb", "double double"}, kickers, []machine{
			{"double-double-bonus-9-6", "Double Double Bonus 9/6", pays{800, 50, 400, 160, 160, 80, 50, 9, 6, 4, 3, 1, 1}, nil},
			{"double-double-bonus-10-6", "Double Double Bonus 10/6", pays{800, 50, 400, 160, 160, 80, 50, 10, 6, 4, 3, 1, 1}, nil},
			{"double-double-bonus-9-5", "Double Double Bonus 9/5", pays{800, 50, 400, 160, 160, 80, 50, 9, 5, 4, 3, 1, 1}, nil},
			{"double-double-bonus-8-5", "Double Double Bonus 8/5", pays{800, 50, 400, 160, 160, 80, 50, 8, 5, 4, 3, 1, 1}, nil},
		}},
		{"Triple Double Bonus", also{"tdb", "triple double"}, kickers, []machine{
			{"triple-double-bonus-9-7", "Triple Double Bonus 9/7", pays{800, 50, 800, 400, 160, 80, 50, 9, 7, 4, 2, 1, 1}, nil},
			{"triple-double-bonus-9-6", "Triple Double Bonus 9/6", pays{800, 50, 800, 400, 160, 80, 50, 9, 6, 4, 2, 1, 1}, nil},
		}},
		{"Super Aces", also{"sa", "sab", "super aces bonus"}, bonus, []machine{
			{"super-aces-8-5", "Super Aces 8/5", pays{800, 60, 400, 80, 50, 8, 5, 4, 3, 1, 1}, nil},
		}},
		{"Triple Bonus Plus", also{"tbp"}, bonus, []machine{
			{"triple-bonus-plus-9-5", "Triple Bonus Plus 9/5", pays{800, 100, 240, 120, 50, 9, 5, 4, 3, 1, 1}, nil},
		}},
		{"Triple Bonus", also{"tb"}, newFamily(0, top+"four-aces four-2-4"+bottom+" two-pair kings-or-better"), []machine{
			{"triple-bonus-11-7", "Triple Bonus 11/7", pays{800, 50, 240, 120, 75, 11, 7, 4, 3, 1, 1}, nil},
		}},
		{"Royal Aces", also{"rab", "royal aces bonus"}, newFamily(0, top+"four-aces four-2-4"+bottom+" two-pair aces-or-better"), []machine{
			{"royal-aces-9-6", "Royal Aces 9/6", pays{800, 100, 800, 80, 50, 9, 6, 4, 3, 1, 1}, nil},
		}},
		{"Super Double Double Bonus", also{"sddb", "super double double"}, newFamily(0, top+"four-aces+2-4 four-aces+J-K four-2-4+A-4 four-J-K+J-A four-aces four-2-4"+toJacks), []machine{
			{"super-double-double-bonus-8-5", "Super Double Double Bonus 8/5", pays{800, 50, 400, 320, 160, 160, 160, 80, 50, 8, 5, 4, 3, 1, 1}, nil},
		}},
		{"Triple Triple Bonus", also{"ttb", "triple triple"}, newFamily(0, top+"four-aces+2-4 four-2-4+A four-2-4+A-4 four-aces four-2-4"+toJacks), []machine{
			{"triple-triple-bonus-9-6", "Triple Triple Bonus 9/6", pays{800, 50, 800, 800, 400, 160, 80, 50, 9, 6, 3, 2, 1, 1}, nil},
		}},
		{"Double Double Aces and Faces", also{"ddaf", "ddb aces and faces", "double double bonus aces and faces"}, faces, []machine{
			{"double-double-aces-and-faces-9-6", "Double Double Aces and Faces 9/6", pays{800, 50, 400, 160, 160, 80, 50, 9, 6, 4, 3, 1, 1}, nil},
		}},
		{"Double Jackpot", also{"dj"}, faces, []machine{
			{"double-jackpot-8-5", "Double Jackpot 8/5", pays{800, 50, 160, 80, 80, 40, 20, 8, 5, 4, 3, 2, 1}, nil},
		}},
		{"Deuces Wild", also{"dw"}, deuces, []machine{
			{"deuces-full-pay", "Deuces Wild, Full Pay", pays{800, 200, 25, 15, 9, 5, 3, 2, 2, 1}, also{"fpdw"}},
			{"deuces-nsu", "Deuces Wild, Not So Ugly", pays{800, 200, 25, 16, 10, 4, 4, 3, 2, 1}, also{"nsud", "nsu", "not so ugly", "not so ugly ducks", "deuces 16/10"}},
			{"deuces-illinois", "Deuces Wild, Illinois", pays{800, 200, 25, 15, 9, 4, 4, 3, 2, 1}, also{"illinois", "airport deuces", "ugly ducks"}},
			{"deuces-20-12", "Deuces Wild 20/12", pays{800, 200, 20, 12, 9, 5, 3, 2, 2, 1}, nil},
		}},
		{"Loose Deuces", also{"ld"}, deuces, []machine{
			{"loose-deuces-17-10", "Loose Deuces 17/10", pays{800, 500, 25, 17, 10, 4, 3, 2, 2, 1}, nil},
		}},
		{"Bonus Deuces", also{"bdw", "dwb"}, bonusDeuces, []machine{
			{"bonus-deuces-9-4-4", "Bonus Deuces 9/4/4", pays{800, 400, 200, 25, 80, 40, 20, 9, 4, 4, 3, 1, 1}, nil},
		}},
		{"Double Bonus Deuces", also{"dbdw", "dbd"}, bonusDeuces, []machine{
			{"double-bonus-deuces-12-4-3", "Double Bonus Deuces 12/4/3", pays{800, 400, 200, 25, 160, 50, 20, 12, 4, 3, 2, 1, 1}, nil},
		}},
		{"Super Bonus Deuces", also{"sbdw", "sbd"}, newFamily(2, "royal four-deuces+A four-deuces wild-royal five-kind+1wild five-kind straight-flush"+bottom), []machine{
			{"super-bonus-deuces-15-9", "Super Bonus Deuces 15/9", pays{800, 400, 200, 25, 160, 15, 9, 4, 3, 2, 2, 1}, nil},
		}},
		{"Joker Poker", also{"jokers", "jw"}, newFamily(jokerRank, "royal five-kind wild-royal straight-flush"+bottom+" two-pair kings-or-better"), []machine{
			{"joker-kings", "Joker Poker, Kings or Better", pays{800, 200, 100, 50, 20, 7, 5, 3, 2, 1, 1}, also{"kings or better", "kob"}},
		}},
		{"Joker Aces", also{"jokers aces"}, newFamily(jokerRank, "royal five-kind wild-royal straight-flush"+bottom+" two-pair aces-or-better"), []machine{
			{"joker-aces-20-6", "Joker Aces or Better 20/6", pays{800, 200, 100, 50, 20, 6, 5, 3, 2, 1, 1}, nil},
		}},
		{"Joker Two Pair", also{"joker 2 pair"}, newFamily(jokerRank, "royal five-kind wild-royal straight-flush"+bottom+" two-pair"), []machine{
			{"joker-two-pair-20-10", "Joker Two Pair 20/10", pays{1000, 100, 50, 50, 20, 10, 6, 5, 2, 1}, nil},
		}},
	}
}

// firstGames lead the list of games, in this order.
var firstGames = []string{
	"classic", "jacks-9-6", "jacks-8-5", "bonus-8-5", "double-bonus-10-7", "double-double-bonus-9-6", "deuces-full-pay", "deuces-nsu", "joker-kings",
}

var games = sync.OnceValue(func() []*Game {
	list := make([]*Game, len(firstGames))
	for _, s := range allSeries() {
		for _, m := range s.machines {
			g, at := newGame(m.name, m.title, s, m.pays), slices.Index(firstGames, m.name)
			if at >= 0 {
				list[at] = g
			} else {
				list = append(list, g)
			}
		}
	}
	return list
})

// Games returns the listed games. The first is the default, "classic".
func Games() []*Game { return slices.Clone(games()) }

// Listed returns the game of [Games] that has the same lines and pays, or nil.
func (g *Game) Listed() *Game {
	for _, listed := range games() {
		if listed.family == g.family && listed.pays == g.pays {
			return listed
		}
	}
	return nil
}

// Family returns the name that players give to games like this one, such as
// "Double Bonus", and the listed games of that name from the highest return down.
func (g *Game) Family() (title string, listed []*Game) {
	s := g.series
	if match := g.Listed(); match != nil {
		s = match.series
	}
	listed = slices.DeleteFunc(Games(), func(other *Game) bool { return other.series != s })
	slices.SortFunc(listed, func(a, b *Game) int { return b.analysis().Return.Cmp(a.analysis().Return) })
	return s.title, listed
}
