//go:build unix

package e2e

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/standin"
)

var update = flag.Bool("update", false, "have TestSurface rewrite "+surfaceFile)

const (
	surfaceFile   = "testdata/surface.txt"
	surfaceHeader = `# All that a user's program may rely on, as the built binary offers it. After a change, run
#   go test ./internal/e2e -run Surface -update
# A line that goes or narrows breaks such programs, and needs an upgrade step in CHANGELOG.md.`
)

// A survey runs the binary from outside, and notes what it offers.
type survey struct {
	*host
	lines []string
}

func (s *survey) note(format string, args ...any) {
	s.lines = append(s.lines, fmt.Sprintf(format, args...))
}

func (s *survey) section(title string) { s.lines = append(s.lines, "", "## "+title) }

func TestSurface(t *testing.T) {
	t.Parallel()
	s := &survey{host: newHostWith(t, standin.Options{}, banktest.File(t)), lines: strings.Split(surfaceHeader, "\n")}
	bot := s.surveySettings()
	s.surveySlashCommands()
	s.surveyExport()
	s.surveyMonitor(bot)
	bot.stop()
	s.surveyPlayground()
	s.surveyJSON(s.surveyFlags())

	if *update && !t.Failed() {
		s.check(os.WriteFile(surfaceFile, []byte(strings.Join(s.lines, "\n")+"\n"), 0o644))
	}
	stored, err := os.ReadFile(surfaceFile)
	s.check(err)
	want := strings.Split(strings.TrimSpace(strings.ReplaceAll(string(stored), "\r", "")), "\n")
	if diff := cmp.Diff(want, s.lines); diff != "" {
		t.Errorf("the binary differs from %s; if that is meant, give -update (-stored +now):\n%s", surfaceFile, diff)
	}
}

func (s *survey) surveySlashCommands() {
	s.section("Slash commands")
	first := len(s.lines)
	for _, c := range s.discord.Commands(standin.HomeGuild) {
		s.surveyCommand("/"+c.Name, c.Options)
	}
	slices.Sort(s.lines[first:])
}

func (s *survey) surveyCommand(name string, options []standin.Option) {
	if len(options) > 0 && options[0].Type <= standin.Group {
		for _, sub := range options {
			s.surveyCommand(name+" "+sub.Name, sub.Options)
		}
		return
	}
	s.note("%s", name)
	for _, o := range options {
		s.note("%s %s: %s", name, o.Name, describeOption(o))
		for _, choice := range o.Choices {
			s.note("%s %s:%s", name, o.Name, choice.Text())
		}
	}
}

func describeOption(o standin.Option) string {
	const channelOption = 7
	text := map[standin.OptionType]string{
		standin.StringOption: "string", standin.IntegerOption: "integer", standin.BooleanOption: "boolean",
		standin.UserOption: "user", channelOption: "channel", standin.NumberOption: "number",
	}[o.Type]
	if o.Required {
		text += ", required"
	}
	if o.MinValue != nil {
		text += fmt.Sprintf(", from %.16g", *o.MinValue)
	}
	if o.MaxValue != nil {
		text += fmt.Sprintf(", to %.16g", *o.MaxValue)
	}
	if o.MaxLength != nil {
		text += fmt.Sprintf(", at most %d long", *o.MaxLength)
	}
	return text
}

// surveyExport leaves one of each kind of record, and reads the keys of a player's export.
func (s *survey) surveyExport() {
	s.section("The keys of an export")
	s.guest("bob", standin.Home())
	boss := s.guest("boss", standin.Home())
	boss.types("/sevens bet amount:5", "Your final score")
	boss.types("/daily", "")
	boss.types("/give player:@bob amount:5", "gives")
	boss.types("/house grant player:@bob amount:5", "granted")
	boss.types("/profile pronouns pronouns:she", "she")
	boss.types("/western hero:Doc", "Doc")
	export := boss.types("/profile export", "everything")
	s.noteKeys("/profile export", string(export.Attachments[0].Data))
}
