package western_test

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/standin"
)

// seedOf reads the seed under a film.
func seedOf(t *testing.T, m standin.Message) (seed uint64) {
	t.Helper()
	if _, err := fmt.Sscanf(regexp.MustCompile(`Seed \d+`).FindString(m.Text()), "Seed %d", &seed); err != nil {
		t.Fatalf("no seed in:\n%s", m)
	}
	return seed
}

func TestAChannelHearsNoArcTwiceAcrossRestarts(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	heard := map[string]bool{}
	for i := range 20 {
		if i%7 == 6 {
			w.Restart(0)
		}
		film, err := western.Story{Seed: seedOf(t, w.Reply(w.Seat(fmt.Sprint("fan", i)).Type("/western style:outline")))}.Write(nil, western.Outline)
		w.Must(err)
		if heard[film.Arc] {
			t.Fatalf("film %d is %q again", i+1, film.Arc)
		}
		heard[film.Arc] = true
	}
}

func TestTheSeedUnderAFilmRepeatsIt(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	ann := w.Seat("ann")
	w.Reply(ann.Type("/western style:outline count:3"))
	for _, options := range []string{"style:outline", "style:classic seed:40", "seed:41"} {
		first := w.Reply(ann.Type("/western cast:Zed, Yvonne, Xavier " + options))
		style, _, _ := strings.Cut(options, "seed:")
		again := w.Reply(ann.Type(fmt.Sprintf("/western cast:Xavier, Zed, Yvonne %s seed:%d", strings.TrimSpace(style), seedOf(t, first))))
		if first.Text() != again.Text() {
			t.Errorf("first:\n%s\nagain:\n%s", first, again)
		}
	}
	// A town's film depends on more than its seed.
	if film := w.Reply(ann.Type("/western cast:Zed, Yvonne, Xavier")); strings.Contains(film.Text(), "Seed") {
		t.Errorf("a seed that would not repeat:\n%s", film)
	}
}

func TestAFilmUsesThePronounsInAProfile(t *testing.T) {
	t.Parallel()
	var seed uint64
	for ; ; seed++ {
		film, err := western.Story{Seed: seed}.Write(nil, western.Screenplay)
		if err != nil || seed > 100 {
			t.Fatalf("the arc was not found: %v", err)
		}
		if film.Arc == "Take It Inside" {
			break
		}
	}
	w := chattest.NewTown(t)
	bob := w.Seat("bob")
	expect := func(villain, want string) {
		t.Helper()
		if m := w.Reply(w.Seat("ann").Type(fmt.Sprintf("/western villain:%s seed:%d", villain, seed))); !strings.Contains(m.Text(), want) {
			t.Errorf("no %q in:\n%s", want, m)
		}
	}
	expect("@bob", "summer of their life")
	w.Reply(bob.Type("/profile pronouns pronouns:she"))
	expect("@bob", "summer of her life")
	expect("Zed/he", "summer of his life")
	expect("@bob/he", "summer of her life")
	expect("@ann (he/him)", "summer of his life")
}

// The stand-in refuses any message that is over a limit, so an answer is proof enough of size.
func TestTheLongestFilmsFitAndShowTheirOutcome(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	for _, mark := range []string{"W", "*", "🤠"} {
		var cast []western.Actor
		line := "/western count:3"
		for i, part := range western.Parts() {
			cast = append(cast, western.Actor{Name: strings.Repeat(mark, western.MaxName-1) + chat.Arg(i), Part: part})
			line += fmt.Sprintf(" %s:%s", part, cast[i].Name)
		}
		var longest *western.Film
		for seed := range uint64(100) {
			film, err := western.Story{Seed: seed}.Write(cast, western.Screenplay)
			w.Must(err)
			if longest == nil || len(film.Script()) > len(longest.Script()) {
				longest = film
			}
		}
		for _, style := range []western.Style{western.Screenplay, western.Outline} {
			m := w.Reply(w.Seat("ann").Type(fmt.Sprintf("%s style:%s seed:%d", line, style, longest.Seed)))
			if !strings.Contains(m.Text(), "The End.") || !chattest.HasButton(m, "Script") {
				t.Errorf("%s in %s has no ending:\n%s", mark, style, m)
			}
			whole := strings.Count(m.Text(), "The End.") == 3 && !strings.Contains(m.Text(), "…")
			for _, file := range m.Attachments {
				whole = whole || strings.Count(string(file.Data), "The End.") == 3
			}
			if !whole {
				t.Errorf("%s in %s is cut short:\n%s", mark, style, m)
			}
		}
	}
}

// A bot that has restarted knows no more of an interaction than another process would.
func TestACommandThatTwoProcessesReceiveTakesEffectOnce(t *testing.T) {
	t.Parallel()
	for _, style := range []western.Style{western.Screenplay, western.Live, western.Outline} {
		w := chattest.NewTown(t)
		in, err := w.Seat("ann").Type("/western style:" + string(style))
		first := w.Reply(in, err)
		w.Restart(0)
		w.Must(in.Redeliver())
		w.Reply(w.Seat("bob").Type("/help")) // which arrives after it
		w.Restart(0)                         // which waits for it
		want := "Film 2 in"
		if style == western.Outline {
			want = fmt.Sprint("Seed ", seedOf(t, first)+1)
		} else {
			style = western.Screenplay
		}
		w.Says(w.Reply(w.Seat("ann").Type("/western style:"+string(style))), want)
	}
}

func TestFilmsAgreeInNumberAndArticle(t *testing.T) {
	t.Parallel()
	names := strings.Fields("Ann Eve Ida Otto Bob Cy Di Gus")
	noArticle := regexp.MustCompile(`\b(into|robs?|out of|at) (canyon|bank|saloon)[.,]`)
	for seed := range uint64(4 * 200) {
		cast := western.ParseCast(strings.Join(names[:[]int{0, 4, 8}[seed/4%3]], ","))
		film, err := western.Story{Seed: seed / 4}.Write(cast, western.Styles()[seed%4])
		if err != nil {
			t.Fatal(err)
		}
		if words := cmp.Or(chattest.Disagreement(film.Script(), names...), noArticle.FindString(film.Script())); words != "" {
			t.Errorf("%s %d, %q: %q", film.Style, film.Seed, film.Arc, words)
		}
	}
}
