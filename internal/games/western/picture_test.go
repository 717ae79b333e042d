package western

import (
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/canvas/canvastest"
)

func TestPostersDifferAndKeepNamesInsideTheMargin(t *testing.T) {
	t.Parallel()
	names := []string{strings.Repeat("W", western.MaxName), "李雷", "🤠", "Ñandú", "i", "** **", "Жанна", strings.Repeat("M ", western.MaxName/2)}
	backdrops, posters := map[string]bool{}, map[string]bool{}
	for seed := uint64(0); len(backdrops) < len(posterScenes); seed++ {
		var cast []western.Actor
		for _, name := range names {
			cast = append(cast, western.Actor{Name: name})
		}
		film, err := western.Write(seed, cast, western.Screenplay)
		if err != nil || seed > 200 || posterScene(film) == "" {
			t.Fatalf("seed %d, after the backdrops %v: %v", seed, backdrops, err)
		}
		if backdrops[film.Backdrop] {
			continue
		}
		data, err := drawPoster(film)
		img := canvastest.Decoded(t)(data, err)
		backdrops[film.Backdrop], posters[string(data)] = true, true
		for y := range posterHeight {
			for _, x := range []int{posterMargin / 2, posterWidth - posterMargin/2} {
				if img.RGBAAt(x, y) != canvas.Paper {
					t.Fatalf("seed %d: ink in the margin at %d, %d", seed, x, y)
				}
			}
		}
	}
	if len(posters) != len(backdrops) {
		t.Errorf("%d posters for %d backdrops", len(posters), len(backdrops))
	}
}

func BenchmarkPoster(b *testing.B) {
	film, err := western.Write(1, nil, western.Screenplay)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, err := drawPoster(film); err != nil {
			b.Fatal(err)
		}
	}
}
