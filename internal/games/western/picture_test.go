package western

import (
	"bytes"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/canvas/canvastest"
)

func film(t testing.TB, seed uint64, names ...string) *western.Film {
	t.Helper()
	var cast []western.Actor
	for _, name := range names {
		cast = append(cast, western.Actor{Name: name})
	}
	f, err := western.Story{Seed: seed}.Write(cast, western.Screenplay)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// Sixty films in a row have every want, and so every thing.
func TestPostersAreLegibleAndKeepInsideTheMargin(t *testing.T) {
	t.Parallel()
	names := []string{strings.Repeat("W", western.MaxName), "李雷", "🤠", "Ñandú", "i", "** **", "Жанна", strings.Repeat("M ", western.MaxName/2)}
	seen := map[string]bool{}
	for seed := range uint64(72) {
		f := film(t, seed, names[:seed%9]...)
		seen[f.Backdrop] = true
		img := canvastest.Legible(t)(drawPoster(f, nil, chatZoom))
		for y := range img.Rect.Dy() {
			for _, x := range []int{2, img.Rect.Dx() - 3} {
				if img.RGBAAt(x, y) != canvas.Paper {
					t.Fatalf("seed %d: ink in the margin at %d, %d", seed, x, y)
				}
			}
		}
	}
	if len(seen) != len(backdrops) {
		t.Errorf("only the backdrops %v were drawn", seen)
	}
}

func TestAPosterShowsItsOwnFilm(t *testing.T) {
	t.Parallel()
	changes := map[string]func(*western.Film){
		"nothing":   func(*western.Film) {},
		"the thing": func(f *western.Film) { f.Thing = "kazoo" },
		"the cast":  func(f *western.Film) { f.Cast[0].Player = false },
	}
	for name := range backdrops {
		changes[name] = func(f *western.Film) { f.Backdrop = name }
	}
	for name := range endings {
		changes[name] = func(f *western.Film) { f.Ending = name }
	}
	base := film(t, 1, "Ann", "Bob", "Cy")
	delete(changes, base.Backdrop)
	delete(changes, base.Ending)
	pictures, words := map[string][]byte{}, map[string]string{}
	for name, change := range changes {
		f := film(t, 1, "Ann", "Bob", "Cy")
		change(f)
		data, err := drawPoster(f, nil, chatZoom)
		if err != nil {
			t.Fatal(err)
		}
		for other := range pictures {
			if bytes.Equal(pictures[other], data) || words[other] == posterWords(f) {
				t.Errorf("changing %s and changing %s give the same poster, or the same words: %s", name, other, words[other])
			}
		}
		pictures[name], words[name] = data, posterWords(f)
	}
}

func TestStyledLettersAreBilledAsPlainOnes(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{"𝓐𝓷𝓷": "ANN", "Ａｎｎ": "ANN", "李雷": "李雷", "🌵": "A STRANGER", "🌵🤠": "CASS"} {
		if got := (usernames{"🌵🤠": "cass"}).billed(name); got != want {
			t.Errorf("%s is billed as %s", name, got)
		}
	}
}

func BenchmarkPoster(b *testing.B) {
	f := film(b, 1)
	for b.Loop() {
		if _, err := drawPoster(f, nil, chatZoom); err != nil {
			b.Fatal(err)
		}
	}
}
