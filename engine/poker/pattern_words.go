package poker

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
)

// sectionText names the hands that have this many wild cards.
func (f *family) sectionText(wilds int) string {
	switch f.wildRank {
	case 0:
		return ""
	case jokerRank:
		return [...]string{"With no joker", "With the joker"}[wilds]
	}
	return [...]string{"With no deuce", "With 1 deuce", "With 2 deuces", "With 3 deuces", "With 4 deuces"}[wilds]
}

// patternText words a pattern for a card, in lower case.
func (f *family) patternText(p *pattern) string {
	switch p.form {
	case formRest:
		if p.wilds == 0 {
			return "nothing: draw five"
		}
		return "only " + f.theWilds(p.wilds)
	case formDealt:
		return f.rules[p.line].inSentence()
	case formGroup:
		return f.groupText(p)
	case formKicker:
		return map[int]string{3: "pair of ", 4: "three "}[p.naturals] + rankRange(p.ranks, "s") + " with " + english.WordSeries(rankNames(p.kickers), "or")
	case formTwoPair:
		return "two pair"
	case formSuited, formLoose:
		return f.cardsText(p)
	}
	return f.drawText(p)
}

func (f *family) theWilds(n int) string {
	switch {
	case f.wildRank == jokerRank:
		return "the joker"
	case n == 1:
		return "the deuce"
	}
	return "the deuces"
}

func (f *family) groupText(p *pattern) string {
	size := p.wilds + p.naturals
	switch {
	case p.naturals == 1:
		text := "one " + rankRange(p.ranks, "")
		if p.ranks == f.highRanks() {
			text = "one high card"
		} else if p.ranks.size() > 2 {
			text = "one card from " + rankRange(p.ranks, "")
		}
		if p.wilds > 0 {
			text = f.theWilds(p.wilds) + " and " + text
		}
		return text
	case size > 2 && p.ranks == anyRank:
		return numberWord(size) + " of a kind"
	case size > 2 && p.ranks.size() > 2:
		return numberWord(size) + " of a kind, " + rankRange(p.ranks, "s")
	case size > 2:
		return numberWord(size) + " " + rankRange(p.ranks, "s")
	case p.ranks == anyRank:
		return "any pair"
	case p.ranks == f.highRanks():
		return "high pair"
	}
	return "pair of " + rankRange(p.ranks, "s")
}

// cardsText words a pattern that names its cards: "Q-J suited", "2 high cards".
func (f *family) cardsText(p *pattern) string {
	names := rankNames(p.ranks)
	slices.Reverse(names)
	text := strings.Join(names, "-")
	if p.ranks.size() > p.naturals {
		text = fmt.Sprintf("%d high cards", p.naturals)
	}
	if p.form == formSuited {
		text += " suited"
	}
	if p.ranks.size() > p.naturals && !p.ranks.has(Ace) {
		text += ", no ace"
	}
	if p.wilds > 0 {
		text = f.theWilds(p.wilds) + " and " + text
	}
	return text
}

// drawText words a draw: "3 to a straight flush, no gaps, 1+ high cards".
func (f *family) drawText(p *pattern) string {
	goal := map[form]string{formRoyal: "royal", formStraightFlush: "straight flush", formFlush: "flush", formStraight: "straight"}[p.form]
	var conditions []string
	if p.naturals == 4 && p.width == 4 && p.ranks == span(2, King) {
		goal = "open " + goal
	} else {
		if p.width > 0 {
			conditions = append(conditions, [...]string{"no gaps", "at most 1 gap", "at most 2 gaps"}[p.width-p.naturals])
		}
		if limits := p.rankLimits(); limits != "" {
			conditions = append(conditions, limits)
		}
	}
	if p.highs > 0 {
		conditions = append(conditions, fmt.Sprintf("%d+ high cards", p.highs))
	}
	return strings.Join(append([]string{fmt.Sprintf("%d to %s", p.wilds+p.naturals, withArticle(goal))}, conditions...), ", ")
}

// rankLimits words the ranks that a draw may have, if it may not have all.
func (p *pattern) rankLimits() string {
	low, high := p.ranks.lowest(), p.ranks.highest()
	fromBottom := low == 2 || p.form == formRoyal && low == 10
	switch {
	case fromBottom && high == Ace:
		return ""
	case fromBottom && high == King:
		return "no ace"
	case high == Ace && p.form == formRoyal:
		return "no 10"
	case high == Ace:
		return "all " + low.String() + " or higher"
	}
	return "all from " + low.String() + " to " + high.String()
}

// rankRange words a run of ranks, with an ending on each: "aces", "2s to 4s".
func rankRange(ranks rankSet, ending string) string {
	name := func(r Rank) string {
		if r >= Jack {
			return r.Word() + ending
		}
		return r.String() + ending
	}
	switch ranks.size() {
	case 1:
		return name(ranks.lowest())
	case 2:
		return name(ranks.lowest()) + " or " + name(ranks.highest())
	}
	return name(ranks.lowest()) + " to " + name(ranks.highest())
}

func rankNames(ranks rankSet) (names []string) {
	for r := Rank(2); r <= Ace; r++ {
		if ranks.has(r) {
			names = append(names, r.String())
		}
	}
	return names
}
