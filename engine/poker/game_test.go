package poker

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/saloon/saloon/engine/fair"
)

// picks is a source that gives these numbers in turn, and notes what it was asked.
type picks struct{ give, asked []int }

func (p *picks) IntN(n int) int {
	p.asked = append(p.asked, n)
	return p.give[len(p.asked)-1]
}

func TestDealFollowsTheDocumentedMethod(t *testing.T) {
	t.Parallel()
	src := &picks{give: []int{52, 0, 0, 49, 10, 10, 1, 45, 20, 0}}
	deal := game(t, "joker-kings", "").Deal(src)
	if got, want := spell(deal[:]), "Jk 2c 2d As 5c 5d 2s Ah 8d 2h"; got != want {
		t.Errorf("dealt %s, want %s", got, want)
	}
	if want := []int{53, 52, 51, 50, 49, 48, 47, 46, 45, 44}; !slices.Equal(src.asked, want) {
		t.Errorf("picked from %v, want %v", src.asked, want)
	}
	for hold, want := range map[Hold]string{0b01001: "Jk 5d 2s As Ah", 0: "5d 2s Ah 8d 2h", HoldAll: "Jk 2c 2d As 5c"} {
		if got := deal.Draw(hold).String(); got != want {
			t.Errorf("hold %05b drew %s, want %s", hold, got, want)
		}
	}
}

// The cards are what the Python script in docs/fairness.md prints.
func TestDealMatchesTheDocumentedVector(t *testing.T) {
	t.Parallel()
	var secret fair.Secret
	for i := range secret {
		secret[i] = byte(i)
	}
	deal := game(t, "classic", "").Deal(fair.New(secret, "1234567890"))
	if got, want := spell(deal[:]), "3s Td Kc 3h 7s Ts 6c 4s 7d 8h"; got != want {
		t.Errorf("dealt %s, want %s", got, want)
	}
}

func TestEachHandDrawsFromItsOwnCopyOfTheRest(t *testing.T) {
	t.Parallel()
	g := game(t, "classic", "")
	src := &picks{give: []int{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 46, 45, 1, 1, 0}}
	var got []string
	for _, deal := range g.Deals(src, 3) {
		got = append(got, spell(deal[:]))
	}
	if want := []string{"2c 2d 2h 2s 3c 3d 3h 3s 4c 4d", "2c 2d 2h 2s 3c 3d 3h 3s 4c 4d", "2c 2d 2h 2s 3c As Ah 3h 3s 3d"}; !slices.Equal(got, want) {
		t.Errorf("dealt %q, want %q", got, want)
	}
	if want := []int{47, 46, 45, 44, 43}; !slices.Equal(src.asked[5:], slices.Repeat(want, 3)) {
		t.Errorf("picked from %v", src.asked)
	}
}

func TestPenaltyCards(t *testing.T) {
	t.Parallel()
	g := game(t, "jacks-9-6", "")
	for typed, want := range map[string]string{
		"Ks Ts 4s 9d 2c": "[4s flush [Ks Ts] Ks Ts 4c 9d 2c 9d straight [Ks Ts] Ks Ts 4s 8d 2c]",
		"Js Ts 4s Kd 2c": "[4s flush [Js Ts] Js Ts 4c Kd 2c]",
		"Ks Ts 4d 8d 2c": "[]",
		"As Qd Jh 7c 3s": "[]",
		"9s 9d 4s Kd 2c": "[]",
	} {
		h := hand(t, g, typed)
		var got []string
		for _, p := range g.Penalties(h) {
			got = append(got, fmt.Sprintf("%v %s [%s] %v", p.Card, p.Draw, spell(h.Kept(p.Spoils)), p.Nearest))
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%s: %v, want %s", typed, got, want)
		}
	}
}

func TestAPenaltysNearestHandPlaysTheOtherWay(t *testing.T) {
	t.Parallel()
	r, found := rand.New(rand.NewPCG(3, 3)), 0
	for _, g := range oneOfEachFamily() {
		for range 2000 {
			h := g.Deal(r).Hand()
			for _, p := range g.Penalties(h) {
				found++
				at, a, near := slices.Index(h[:], p.Card), g.Advise(h), g.Advise(p.Nearest)
				h[at] = p.Nearest[at]
				if h != p.Nearest || a.IsBest(p.Spoils) || !near.IsBest(p.Spoils) || near.IsBest(a.Best()) {
					t.Fatalf("%s: %+v", g.name, p)
				}
				h[at] = p.Card
			}
		}
	}
	if found < 50 {
		t.Errorf("only %d penalties", found)
	}
}

func TestJudge(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		game, hand string
		want       Result
	}{
		{"classic", "Ts Js Qs Ks As", Result{0, "Royal flush", 200}},
		{"classic", "Js Jd 2c 3c 4c", Result{8, "Jacks or better", 1}},
		{"classic", "7s 7d 2c 3c Ac", Result{-1, "Pair of sevens", 0}},
		{"classic", "Qs Kd Ac 2c 3c", Result{-1, "Ace high", 0}},
		{"deuces-nsu", "6s 6d Ac Ad 3c", Result{-1, "Two pair", 0}},
		{"deuces-nsu", "2s 6d Ac 9d 3c", Result{-1, "Pair of aces", 0}},
		{"joker-kings", "Jk 6d Qc 9d 3c", Result{-1, "Pair of queens", 0}},
		{"double-double-bonus-9-6", "3s 3d 3h 3c As", Result{3, "Four 2s–4s with A–4", 160}},
	} {
		g := game(t, c.game, "")
		if got := g.Judge(hand(t, g, c.hand)); got != c.want {
			t.Errorf("%s %s = %v, want %v", c.game, c.hand, got, c.want)
		}
	}
}

func TestJudgeEqualsThePlainRules(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(7, 7))
	for _, g := range oneOfEachFamily() {
		plain := newPlainGame(g)
		for range 3000 {
			h := richHand(g, r)
			if got, want := g.Judge(h).Line, plain.line(&h); got != want && (got != -1 || want != len(plain.lines)) {
				t.Fatalf("%s %v makes line %d, want %d", g.Name(), h, got, want)
			}
		}
	}
}

func TestTheBestHoldInWords(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]string{
		{"classic", "As Qd Jh 7c 3s", "two high cards"},
		{"classic", "As 2d 3h 4c 9s", "one high card"},
		{"classic", "4s 4d 8s Js 2s", "four to a flush"},
		{"classic", "Ts Td 8h 5c 2s", "a low pair"},
		{"classic", "Js Jd Qs Ks 4c", "a high pair"},
		{"classic", "Js Jd 4s Ks 4c", "two pair"},
		{"classic", "6s 6d 6h Ks 4c", "three sixes"},
		{"classic", "Ah Kh Qh Jh Tc", "four to a royal"},
		{"classic", "As Qd Jh 9h 8h", "three to a straight flush"},
		{"classic", "4d 3h 5d Qc 6d", "four to an open straight"},
		{"classic", "As Qd Jh Tc 3s", "four to an inside straight"},
		{"classic", "Ah Kd Qc Js 3h", "four to an inside straight"},
		{"classic", "As 2d 3h 4c 5s", "straight, as dealt"},
		{"classic", "2h 4h 5d 8h Ts", "five new cards"},
		{"deuces-full-pay", "2h 4h 2c 7h 6c", "two deuces alone"},
		{"deuces-full-pay", "2s 2d 6h 7h Kc", "four to a straight flush"},
		{"deuces-full-pay", "2s 9d 9h 4c Kc", "three nines"},
		{"deuces-full-pay", "Qc 6c 5c 5h Ad", "a pair"},
		{"joker-kings", "Jk Ad 8h 9c 4s", "the joker and an ace"},
		{"joker-kings", "Jk Ad Kd Qd 4s", "four to a wild royal"},
	} {
		g := game(t, c[0], "")
		h := hand(t, g, c[1])
		if got, _ := g.Describe(h, g.Advise(h).Best()); got != c[2] {
			t.Errorf("%s %s: %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestEveryHoldHasWords(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(8, 8))
	for _, g := range oneOfEachFamily() {
		for range 300 {
			for _, h := range []Hand{richHand(g, r), g.Deal(r).Hand()} {
				for hold := range HoldAll + 1 {
					if words, kind := g.Describe(h, hold); words == "" || kind == "" {
						t.Fatalf("%s %v keeping %v: %q, %q", g.Name(), h, h.Kept(hold), words, kind)
					}
				}
			}
		}
	}
}

func TestPracticeLeansTowardCloseCallsAndWeaknesses(t *testing.T) {
	t.Parallel()
	g, r := game(t, "classic", ""), rand.New(rand.NewPCG(9, 9))
	survey := func(deal func() Hand) (closeCalls, flushDraws int) {
		for range 400 {
			kind, gap := g.decision(deal())
			closeCalls += int(bit(gap < 0.05))
			flushDraws += int(bit(kind == kindFlush))
		}
		return closeCalls, flushDraws
	}
	weak := map[Kind]Score{kindFlush: {20, 2}, kindHigh: {40, 39}, kindPair: {40, 40}, kindRoyal: {20, 19}}
	dealtClose, _ := survey(func() Hand { return g.Deal(r).Hand() })
	freshClose, freshFlush := survey(func() Hand { return g.Practice(r, nil) })
	_, weakFlush := survey(func() Hand { return g.Practice(r, weak) })
	t.Logf("of 400: close calls %d dealt, %d in practice; flush draws %d at first, %d when weak", dealtClose, freshClose, freshFlush, weakFlush)
	if freshClose < 2*dealtClose || weakFlush < 3*max(freshFlush, 5) {
		t.Error("practice does not lean")
	}
}

func TestFinalHandsAreOrderedEvenIfTheyLose(t *testing.T) {
	t.Parallel()
	g := game(t, "ddb", "")
	rising := []string{"Ks 9d 7c 4h 2s", "As 9d 7c 4h 2s", "3s 3d 7c 4h 2s", "Ts Td 7c 4h 2s", "As Ad 7c 4h 2s", "3s 3d 4c 4h 2s", "2s 3s 4s 5s 6s", "As Ad Ac Ah 9s"}
	for i := 1; i < len(rising); i++ {
		if g.Compare(hand(t, g, rising[i-1]), hand(t, g, rising[i])) >= 0 {
			t.Errorf("%s is not below %s", rising[i-1], rising[i])
		}
	}
}
