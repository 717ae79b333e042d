package week_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/standin"
)

func plant(w *chattest.Town, name, region string) {
	w.T.Helper()
	seat := w.Seat(name)
	w.Says(w.Reply(seat.Pick(w.Reply(seat.Type("/island plant")), region)), "Planted in secret")
}

// incidental matches the seals, ids, times and pointers that differ from one town to the next.
var incidental = regexp.MustCompile(`[0-9a-f]{64}|\d{17,}|T[\d:.]+Z|<t:\d+|0x[0-9a-f]+`)

func TestNothingThatAnotherSeesDependsOnAPlantingOrOnChanceToCome(t *testing.T) {
	t.Parallel()
	peek := func(region string, laterRoll int) (seen []string) {
		w := chattest.NewTown(t)
		w.Rig(1, 2, 3, 4, 5, 6, 7, 8, 99, 0, 0, 0, laterRoll, laterRoll%5, laterRoll%6, laterRoll%6)
		plant(w, "ann", "The Heart")
		plant(w, "bob", "North Cape")
		w.Skip(24 * time.Hour)
		plant(w, "bob", region)
		ann, bob := w.Seat("ann"), w.Seat("bob")
		messages := []standin.Message{w.Reply(bob.Press(w.Reply(bob.Type("/island plant")), "Share"))}
		for _, line := range []string{"/island plant", "/history", "/verify round:1", "/profile export", "/wanted player:@bob"} {
			messages = append(messages, w.Reply(ann.Type(line)))
		}
		messages = append(messages, w.Reply(ann.Press(messages[1], "Standings")))
		for _, m := range messages {
			all := fmt.Sprintf("%s %+v", m, m.Rows)
			for _, file := range m.Attachments {
				all += string(file.Data)
			}
			seen = append(seen, incidental.ReplaceAllString(all, ""))
		}
		return seen
	}
	if diff := cmp.Diff(peek("Gull Point", 0), peek("Wreck Bay", 99)); diff != "" {
		t.Error(diff)
	}
}

func TestEachDawnComesOnceAmongProcessesAndQuietOnesAreNotPosted(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	w.RunAnother()
	w.RunAnother()
	w.Reply(w.Seat("boss").Type("/house channel"))
	reader := w.Seat("reader")
	await := func(text string) {
		w.Sees("reader", text)
		w.AwaitPosts()
	}
	for day := 1; day <= 4; day++ {
		if day != 3 {
			plant(w, "ann", "The Heart")
			plant(w, "bob", "North Cape")
		}
		w.Skip(24 * time.Hour)
		if day != 3 {
			await(fmt.Sprintf("dawn %d of 7", day))
		}
	}
	w.Skip(72 * time.Hour)
	await("👑")
	var posts []string
	for _, m := range reader.Messages() {
		if found := regexp.MustCompile(`dawn \d of 7|👑`).FindString(m.Content); found != "" {
			posts = append(posts, found)
			if len(m.Pings) > 0 || len(m.Attachments) != 1 || strings.Count(m.Content, "\n") > 2 {
				t.Errorf("a post is not one picture and three quiet lines:\n%s", m)
			}
		}
	}
	if want := []string{"dawn 1 of 7", "dawn 2 of 7", "dawn 4 of 7", "👑"}; !slices.Equal(posts, want) {
		t.Errorf("the posts are %q, want %q", posts, want)
	}
	w.Says(w.Reply(reader.Type("/verify round:1")), "Round 1 checks out")
}

func TestTwentyWhoPlantAtOnceShareOneIsland(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	var seats []*standin.Seat
	var views []standin.Message
	for i := range 20 {
		seats = append(seats, w.Seat(fmt.Sprintf("%s%02d", strings.Repeat("_", 30), i))) // as long as a name can be once escaped
		views = append(views, w.Reply(seats[i].Type("/island plant")))
	}
	species := map[string]bool{}
	for _, m := range w.AtOnce(len(seats), func(i int) (*standin.Interaction, error) { return seats[i].Pick(views[i], "The Heart") }) {
		species[regexp.MustCompile(`Your species is [\w ]+`).FindString(m.Content)] = true
	}
	if len(species) != len(seats) || species[""] {
		t.Errorf("the species are %v", species)
	}
	w.Skip(24 * time.Hour)
	for _, m := range w.AtOnce(len(seats), func(i int) (*standin.Interaction, error) { return seats[i].Type("/island plant") }) {
		w.Says(m, "day 2 of 7", " of 20, with ", " from seed")
		if !strings.Contains(m.Content, "with 0 plants") { // drift can take all of so small a patch
			w.Says(m, "Yours, outlined: The Heart")
		}
	}
}
