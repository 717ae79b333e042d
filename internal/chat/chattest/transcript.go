package chattest

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/canvas/canvastest"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/standin"
)

var pictures = flag.String("pictures", "", "a folder in which to save every file that the transcripts receive")

// PlayTranscripts plays the scenes in testdata/*.txt, whose language is in README.md.
func PlayTranscripts(t *testing.T, extra ...chat.Family) {
	t.Parallel()
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		all := strings.Split(string(data), "\n")
		for i, line := range all {
			title, ok := strings.CutPrefix(line, "== ")
			if !ok {
				continue
			}
			t.Run(strings.TrimSuffix(filepath.Base(file), ".txt")+"/"+title, func(t *testing.T) {
				t.Parallel()
				s := &scene{Town: NewTown(t, extra...), kept: map[string]standin.Message{}}
				for n := i + 1; n < len(all) && !strings.HasPrefix(all[n], "== "); n++ {
					s.where = fmt.Sprintf("%s:%d", file, n+1)
					s.play(all[n])
				}
				s.inspectAll()
			})
		}
	}
}

// A scene is one transcript being played.
type scene struct {
	*Town
	where string
	last  *standin.Interaction
	// message is what the checks look at. A modal or suggestions are put in the form of one.
	message standin.Message
	// pressed is the message whose button was last pressed.
	pressed standin.ID
	kept    map[string]standin.Message
}

func (s *scene) fail(format string, args ...any) {
	s.T.Fatalf("%s: %s\n%s", s.where, fmt.Sprintf(format, args...), s.message)
}

func (s *scene) try(err error) {
	if err != nil {
		s.fail("%v", err)
	}
}

var (
	actorLine = regexp.MustCompile(`^(\w+)> (.*)`)
	wordOf    = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\S+`)
)

// words splits a line at spaces, but keeps quoted Go strings whole. It pads the result, so that a missing word is empty.
func (s *scene) words(line string) []string {
	words := wordOf.FindAllString(line, -1)
	for i, w := range words {
		if w[0] == '"' {
			var err error
			words[i], err = strconv.Unquote(w)
			s.try(err)
		}
	}
	return append(words, "", "", "")
}

func (s *scene) numbers(words []string) (numbers []int) {
	for w := range strings.FieldsSeq(strings.Join(words, " ")) {
		n, err := strconv.Atoi(w)
		s.try(err)
		numbers = append(numbers, n)
	}
	return numbers
}

func (s *scene) play(line string) {
	trimmed := strings.TrimSpace(line)
	switch actor := actorLine.FindStringSubmatch(line); {
	case trimmed == "" || trimmed[0] == '#':
	case actor != nil:
		s.Settle()
		s.act(s.Seat(actor[1]), actor[2])
	case line[0] == ' ':
		s.check(s.words(line))
	default:
		s.Settle()
		s.direct(s.words(line))
	}
}

// direct carries out a line that sets the scene.
func (s *scene) direct(w []string) {
	switch w[0] {
	case "dice":
		s.RigDice(s.numbers(w[1:])...)
	case "cards":
		s.RigCards(strings.Fields(strings.Join(w[1:], " "))...)
	case "picks":
		s.Rig(s.numbers(w[1:])...)
	case "wait", "restart":
		d, err := time.ParseDuration(cmp.Or(w[1], "0s"))
		s.try(err)
		map[string]func(time.Duration){"wait": s.Skip, "restart": s.Restart}[w[0]](d)
	case "people":
		for name := range strings.FieldsSeq(strings.Join(w[1:], " ")) {
			s.Seat(name)
		}
	case "nick":
		seat := s.Seat(w[1])
		seat.Person.Nick = w[2]
		s.Discord.Introduce(seat.Person)
	case "move":
		person := s.Seat(w[1]).Person
		place := standin.Channel(standin.NamedID(w[2]), w[2])
		if known, ok := map[string]standin.Place{"dm": standin.DM(person), "home": standin.Home()}[w[2]]; ok {
			place = known
		}
		if w[2] == "group" {
			place = standin.GroupChat("group")
		}
		s.seats[w[1]] = s.Discord.Join(person, place)
	case "scene":
		s.setScene(s.Seat(w[1]), w[2:])
	case "books":
		s.Restore(w[1])
	case "delete":
		s.Discord.DeleteMessage(s.message.ID)
	case "chips":
		if got := s.Chips(w[1]); strconv.FormatInt(got, 10) != w[2] {
			s.fail("%s has %d chips, not %s", w[1], got, w[2])
		}
	default:
		s.fail("unknown direction %q", w[0])
	}
}

// act has a person do something, and waits for the answer.
func (s *scene) act(seat *standin.Seat, line string) {
	s.Skip(time.Millisecond)
	before := seat.Messages()
	in, err := s.begin(seat, line)
	s.try(err)
	response, err := in.Wait(s.Ctx)
	s.try(err)
	s.last, s.message = in, standin.Message{}
	switch response.Type {
	case standin.ShowModal:
		s.message.Content = response.Modal.Title
		for _, input := range response.Modal.Inputs {
			s.message.Content += "\n" + input.Label + ": " + input.Value
		}
	case standin.Suggestions:
		for _, choice := range response.Choices {
			s.message.Content += standin.Readable(choice.Name) + " = " + choice.Text() + "\n"
		}
	default:
		s.message, err = s.answer(in)
		s.try(err)
		if response.Type == standin.NewMessage || response.Type == standin.Update {
			s.message = versionsSince(before, s.message)[0]
		}
	}
	s.T.Logf("%s: %s> %s", s.where, seat.Person.Name, line)
	s.inspect()
}

// await has the checks look at the first of some messages that is as wanted, once there is one.
func (s *scene) await(list func() []standin.Message, want func(standin.Message) bool) {
	var err error
	s.message, err = s.first(true, list, want)
	s.try(err)
	s.inspect()
}

// awaitEdit waits until a message is as wanted, or has been since the checks last looked at it.
func (s *scene) awaitEdit(id standin.ID, want func(standin.Message) bool) {
	last := s.message
	s.await(func() []standin.Message {
		m, _ := s.Discord.Message(id)
		if id == last.ID {
			return append([]standin.Message{m}, versionsSince([]standin.Message{last}, m)...)
		}
		return []standin.Message{m}
	}, want)
}

// versionsSince lists a message's versions, oldest first, that are later than the one among some messages. The present one is always there.
func versionsSince(before []standin.Message, m standin.Message) []standin.Message {
	edits := -1
	if i := slices.IndexFunc(before, func(old standin.Message) bool { return old.ID == m.ID }); i >= 0 {
		edits = before[i].Edits
	}
	return append(slices.DeleteFunc(slices.Clone(m.Earlier), func(old standin.Message) bool { return old.Edits <= edits }), m)
}

func (s *scene) begin(seat *standin.Seat, line string) (*standin.Interaction, error) {
	switch verb, rest, _ := strings.Cut(line, " "); verb {
	case "force":
		return seat.Force(rest)
	case "suggest":
		return seat.Suggest(rest)
	case "accept":
		return s.acceptSuggestion(seat, s.words(rest)[0])
	case "click":
		id, kept, _ := strings.Cut(rest, " on ")
		s.pressed = s.kept[kept].ID
		return seat.PressID(s.kept[kept], id)
	case "submit":
		values := map[string]string{}
		for w := s.words(rest); w[0] != ""; w = w[2:] {
			values[w[0]] = w[1]
		}
		return seat.Submit(s.last, values)
	case "press", "pick":
		w := s.words(rest)
		m := s.kept[w[2]]
		if w[1] != "on" {
			m = latestWith(seat, w[0])
		}
		s.pressed = m.ID
		if verb == "pick" {
			return seat.Pick(m, w[0])
		}
		return seat.Press(m, w[0])
	}
	return seat.Type(line)
}

// latestWith returns the newest message that a person sees with such a button or option.
func latestWith(seat *standin.Seat, label string) standin.Message {
	for _, m := range slices.Backward(seat.Messages()) {
		if HasButton(m, label) || slices.ContainsFunc(m.Selects(), func(c standin.Component) bool {
			return slices.ContainsFunc(c.Options, func(o standin.SelectOption) bool { return o.Value == label || standin.Readable(o.Label) == label })
		}) {
			return m
		}
	}
	return standin.Message{}
}

// HasButton reports whether a message has an enabled button with this text in its label.
func HasButton(m standin.Message, label string) bool {
	return slices.ContainsFunc(m.Buttons(), func(b standin.Component) bool {
		return !b.Disabled && strings.Contains(standin.Readable(b.Label), standin.Readable(label))
	})
}

// inspect holds the message to what is true of every reply.
func (s *scene) inspect() {
	s.T.Logf("\n%s", s.message)
	if len(s.message.Pings) > 0 {
		s.fail("the reply pings %v", s.message.Pings)
	}
	if strings.Contains(s.message.Text(), "something went wrong") {
		s.fail("the handler failed")
	}
	for _, file := range s.message.Attachments {
		if isPicture(file) && file.Alt == "" {
			s.fail("%s has no alt text", file.Name)
		}
		download := len(s.message.Embeds) == 0
		if size, err := canvastest.SmallestLettering(file.Data); strings.HasSuffix(file.Name, ".png") && !download && (err != nil || size < 10) {
			s.fail("%s has lettering of %.1f pixels as Discord shows it (%v)", file.Name, size, err)
		}
		if *pictures != "" {
			name := strings.ReplaceAll(filepath.Base(s.where), ".txt:", "-") + "-" + file.Name
			s.try(os.WriteFile(filepath.Join(*pictures, name), file.Data, 0o644))
		}
	}
}

func isPicture(file standin.Attachment) bool {
	return strings.HasSuffix(file.Name, ".png") || strings.HasSuffix(file.Name, ".gif")
}

// check holds the message to an indented line.
func (s *scene) check(w []string) {
	switch w[0] {
	case "keep":
		s.kept[w[1]] = s.message
	case "await":
		s.awaitEdit(cmp.Or(s.kept[w[3]].ID, s.message.ID), saying(w[1]))
	case "awaits":
		s.awaitEdit(s.message.ID, func(m standin.Message) bool {
			return slices.ContainsFunc(m.Attachments, func(f standin.Attachment) bool { return f.Name == w[1] })
		})
	case "sees":
		s.await(s.Seat(w[1]).Messages, saying(w[2]))
	case "no", "lacks":
		if w[0] == "lacks" {
			w = slices.Insert(w, 1, "has")
		}
		if s.holds(w[1:]) {
			s.fail("unwanted: %s %q", w[1], w[2])
		}
	default:
		if !s.holds(w) {
			s.fail("missing: %s %q %s", w[0], w[1], w[2])
		}
	}
}

func (s *scene) holds(w []string) bool {
	m := s.message
	switch w[0] {
	case "has":
		return strings.Contains(m.Text(), w[1])
	case "matches":
		return regexp.MustCompile(w[1]).MatchString(m.Text())
	case "private":
		return m.Ephemeral
	case "public":
		return m.ID != 0 && !m.Ephemeral
	case "updated":
		return m.ID == s.pressed
	case "button":
		return HasButton(m, w[1])
	case "picture":
		return slices.ContainsFunc(m.Attachments, isPicture)
	case "alt":
		return slices.ContainsFunc(m.Attachments, func(f standin.Attachment) bool { return strings.Contains(f.Alt, w[1]) })
	case "file":
		return slices.ContainsFunc(m.Attachments, func(f standin.Attachment) bool {
			return f.Name == w[1] && strings.Contains(string(f.Data), w[2])
		})
	}
	s.fail("unknown check %q", w[0])
	return false
}
