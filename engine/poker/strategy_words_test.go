package poker

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// How the plain twin of a strategy card reads one pattern.

const rankWord = `(\d+|[jqka]|jack|queen|king|ace)s?`

var (
	groupPhrase  = regexp.MustCompile(`^(one card from|one|pair of|three of a kind,|four of a kind,|three|four) ` + rankWord + `(?: (?:to|or) ` + rankWord + `)?(?: with ([\djqka, or]+))?$`)
	namedPhrase  = regexp.MustCompile(`^((?:\w+-)+\w+)( suited)?$`)
	highPhrase   = regexp.MustCompile(`^(\d) high cards( suited)?(, no ace)?$`)
	drawPhrase   = regexp.MustCompile(`^(\d) to an? (open )?(royal|straight flush|flush|straight)((?:, [^,]+)*)$`)
	limitsPhrase = regexp.MustCompile(`^all (?:from )?` + rankWord + ` (?:or higher|to ` + rankWord + `)$`)
)

func readRank(word string) int {
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	return 11 + strings.IndexByte("jqka", word[0])
}

func (h *held) alike(n int) bool {
	return len(h.cards) == n && len(h.ranks) > 0 && h.ranks[0] == h.ranks[len(h.ranks)-1]
}

func (h *held) allDiffer() bool { return len(slices.Compact(slices.Clone(h.ranks))) == len(h.ranks) }

func (h *held) count(low, high int) (n int) {
	for _, r := range h.ranks {
		n += int(bit(low <= r && r <= high))
	}
	return n
}

// gaps returns how many ranks are missing within a straight draw, or 99 if it is none.
func (h *held) gaps() int {
	last := len(h.ranks) - 1
	width := h.ranks[0] - h.ranks[last] + 1
	if h.ranks[0] == 14 && h.ranks[1] <= 5 {
		width = h.ranks[1]
	}
	if width > 5 {
		return 99
	}
	return width - len(h.ranks)
}

// readPhrase returns a test of whether some cards are what a phrase says, or nil.
func readPhrase(g plainGame, phrase string) func(h *held) bool {
	high := map[string]int{"tens-or-better": 10, "jacks-or-better": 11, "kings-or-better": 13, "aces-or-better": 14}[g.lines[len(g.lines)-1].Key]
	switch phrase {
	case "nothing: draw five", "only the joker", "only the deuce", "only the deuces":
		return func(h *held) bool { return len(h.ranks) == 0 }
	case "any pair":
		return func(h *held) bool { return h.alike(2) }
	case "high pair":
		return func(h *held) bool { return h.alike(2) && h.ranks[0] >= high }
	case "one high card":
		return func(h *held) bool { return len(h.ranks) == 1 && h.ranks[0] >= high }
	case "two pair":
		return func(h *held) bool {
			return len(h.ranks) == 4 && h.ranks[0] == h.ranks[1] && h.ranks[1] != h.ranks[2] && h.ranks[2] == h.ranks[3]
		}
	case "three of a kind", "four of a kind":
		return func(h *held) bool { return len(h.ranks) > 1 && h.alike(3+int(bit(phrase[0] == 'f'))) }
	}
	if m := groupPhrase.FindStringSubmatch(phrase); m != nil {
		return readGroup(m)
	}
	if line := slices.IndexFunc(g.lines, func(l Line) bool { return strings.EqualFold(l.Name, phrase) }); line >= 0 {
		return func(h *held) bool { return len(h.cards) == 5 && g.line((*Hand)(h.cards)) == line }
	}
	if m := namedPhrase.FindStringSubmatch(phrase); m != nil {
		var ranks []int
		for word := range strings.SplitSeq(m[1], "-") {
			ranks = append(ranks, readRank(word))
		}
		return func(h *held) bool { return slices.Equal(h.ranks, ranks) && (h.suited || m[2] == "") }
	}
	if m := highPhrase.FindStringSubmatch(phrase); m != nil {
		n, top := int(m[1][0]-'0'), 14-int(bit(m[3] != ""))
		return func(h *held) bool {
			return len(h.ranks) == n && h.count(high, top) == n && (h.suited || m[2] == "") && h.allDiffer()
		}
	}
	if m := drawPhrase.FindStringSubmatch(phrase); m != nil {
		return readDraw(m, high)
	}
	return nil
}

func readGroup(m []string) func(h *held) bool {
	low, top := readRank(m[2]), readRank(m[2])
	if m[3] != "" {
		top = readRank(m[3])
	}
	var kickers []int
	for word := range strings.FieldsSeq(strings.NewReplacer(",", "", " or ", " ").Replace(m[4])) {
		kickers = append(kickers, readRank(word))
	}
	size := map[string]int{"one": 1, "pai": 2, "thr": 3, "fou": 4}[m[1][:3]]
	return func(h *held) bool {
		switch {
		case size == 1:
			return len(h.ranks) == 1 && h.count(low, top) == 1
		case m[4] == "":
			return len(h.ranks) > 1 && h.alike(size) && h.count(low, top) > 0
		case len(h.ranks) != size+1 || h.count(h.ranks[1], h.ranks[1]) != size:
			return false
		}
		kicker := h.ranks[0] + h.ranks[size] - h.ranks[1]
		return low <= h.ranks[1] && h.ranks[1] <= top && slices.Contains(kickers, kicker)
	}
}

func readDraw(m []string, high int) func(h *held) bool {
	size, low, top, gaps, highs := int(m[1][0]-'0'), 2, 14, 4, 0
	switch {
	case m[2] != "":
		top, gaps = 13, 0
	case m[3] == "royal":
		low = 10
	case m[3] == "flush":
		gaps = 99
	}
	for _, condition := range strings.Split(m[4], ", ")[1:] {
		switch limits := limitsPhrase.FindStringSubmatch(condition); {
		case condition == "no ace":
			top = 13
		case condition == "no 10":
			low = 11
		case condition == "no gaps":
			gaps = 0
		case strings.HasPrefix(condition, "at most "):
			gaps = int(condition[len("at most ")] - '0')
		case strings.HasSuffix(condition, "+ high cards"):
			highs = int(condition[0] - '0')
		case limits == nil:
			return nil
		default:
			low = readRank(limits[1])
			if limits[2] != "" {
				top = readRank(limits[2])
			}
		}
	}
	return func(h *held) bool {
		return len(h.cards) == size && len(h.ranks) > 1 && (h.suited || m[3] == "straight") &&
			h.count(low, top) == len(h.ranks) && h.count(high, 14) >= highs && h.gaps() <= gaps && h.allDiffer()
	}
}
