package cli_test

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/commands"
	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/cli"
	"github.com/saloon/saloon/internal/cli/clitest"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
)

const (
	vectorSecret = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"
	vectorSeal   = "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
)

var vectorPhraseNonce = casino.Phrase{Text: "high noon"}.Nonce(7)

func TestVerifyGivesTheDocumentedVector(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../docs/fairness.md")
	if err != nil {
		t.Fatal(err)
	}
	args := []string{"verify", "--secret", vectorSecret, "--nonce", "1234567890", "--seal", vectorSeal}
	dice := clitest.JSON[cli.Verdict](t, args...)
	cards := clitest.JSON[cli.Verdict](t, append(args, "--poker", "classic")...)
	standoff := clitest.JSON[cli.Verdict](t, append(args, "--match", "standoff")...)
	duel := clitest.JSON[cli.Verdict](t, append(args, "--match", "duel")...)
	rush := clitest.JSON[cli.Verdict](t, append(args, "--match", "rush", "--seats", "2")...)
	showdown := clitest.JSON[cli.Verdict](t, append(args, "--seats", "2")...)
	phrased := clitest.JSON[cli.Verdict](t, "verify", "--secret", vectorSecret, "--nonce", vectorPhraseNonce, "--poker", "classic")
	for _, want := range []string{
		vectorSecret, vectorSeal, dice.Lines[0], strings.Join(cards.Cards, " "), standoff.Lines[2], duel.Lines[4],
		rush.Lines[0], rush.Lines[3], showdown.Lines[1], vectorPhraseNonce, strings.Join(phrased.Cards, " "),
	} {
		if len(want) < 20 || !strings.Contains(string(page), "`"+want+"`") {
			t.Errorf("the fairness page lacks %q", want)
		}
	}
	args[2] = "01" + vectorSecret[2:]
	if got := clitest.Run(t, "", args...); got.Status != 1 || !strings.Contains(got.Stderr, "does not match") {
		t.Errorf("with one byte changed: %+v", got)
	}
}

func TestAuditAndVerifyNoticeChangedBooks(t *testing.T) {
	url := banktest.URL(t)
	t.Setenv("DATABASE_URL", url)
	kit := chat.NewKit(casino.New(banktest.Open(t, url), casino.Options{}), nil, commands.Families())
	ann := &bot.Request{ID: "3", Guild: "1", User: bot.User{ID: "2", Name: "ann"}}
	if _, err := host.In(kit).Open(t.Context(), ann, chattest.Game(t, kit, "sevens"), match.Opening{Usual: 10}); err != nil {
		t.Fatal(err)
	}
	bet, err := match.In(kit).Verify(t.Context(), chat.PlayerOf(ann), 1)
	if err != nil {
		t.Fatal(err)
	}
	audit := clitest.JSON[struct {
		Balanced bool
		Balances int64
	}](t, "audit")
	if !audit.Balanced || audit.Balances != bet.Position.Bankroll {
		t.Errorf("audit = %+v after %+v", audit, bet)
	}
	if got := clitest.JSON[cli.Verdict](t, "verify", "1"); !got.OK || got.Lines[0] != bet.State.Proof()[0] {
		t.Errorf("verify = %+v after %+v", got, bet)
	}

	for _, damage := range []string{`UPDATE accounts SET balance = balance + 1`, `UPDATE rounds SET secret = '` + vectorSecret + `'`} {
		if _, err := banktest.SQL(t, url).Exec(damage); err != nil {
			t.Fatal(err)
		}
	}
	if got := clitest.Run(t, "", "audit"); got.Status != 1 || !strings.Contains(got.Stderr, "account 1 holds") {
		t.Errorf("audit of changed books = %+v", got)
	}
	if got := clitest.Run(t, "", "verify", "1"); got.Status != 1 || !strings.Contains(got.Stderr, "does not check out") {
		t.Errorf("verify of a changed round = %+v", got)
	}
}

func TestTheDocumentedScriptAgreesWithVerify(t *testing.T) {
	t.Parallel()
	python, err := exec.LookPath("python3")
	if err != nil {
		t.Skip("there is no python3 to run the script on the fairness page")
	}
	page, err := os.ReadFile("../../docs/fairness.md")
	if err != nil {
		t.Fatal(err)
	}
	_, script, _ := strings.Cut(string(page), "```python\n")
	script, _, _ = strings.Cut(script, "```")
	for typed, nonce := range map[string]string{"1": "1", "1585965034164788416": "1585965034164788416", "high noon#7": vectorPhraseNonce} {
		args := []string{"verify", "--secret", vectorSecret, "--nonce", nonce}
		dice, _, _ := strings.Cut(clitest.JSON[cli.Verdict](t, args...).Lines[0], " →")
		cards := clitest.JSON[cli.Verdict](t, append(args, "--poker", "classic", "--hands", "10")...).Cards
		want := "seal " + vectorSeal + "\ndice " + dice + "\ncards " + strings.Join(cards[:10], " ") + "\nfurther hands " + strings.Join(cards[10:], " ") + "\n"
		if typed != nonce {
			want = "nonce " + nonce + "\n" + want
		}
		run := []string{"-c", script, vectorSecret, typed}
		for _, leg := range clitest.JSON[cli.Verdict](t, append(args, "--match", "standoff")...).Lines {
			leg, _, _ = strings.Cut(leg, " →")
			want += leg + "\n"
		}
		for _, deal := range clitest.JSON[cli.Verdict](t, append(args, "--match", "duel")...).Lines {
			want, run = want+deal+"\n", append(run, strings.TrimSuffix(strings.Fields(deal)[1], ":"))
		}
		for seat, line := range clitest.JSON[cli.Verdict](t, append(args, "--seats", "25")...).Lines {
			line, _, _ = strings.Cut(line, " →")
			want += fmt.Sprintf("Seat %d: %s\n", seat+1, line)
		}
		run = append(run, "6x30")
		want += strings.Join(clitest.JSON[cli.Verdict](t, append(args, "--match", "draw", "--seats", "6", "--hands", "30")...).Lines, "\n") + "\n"
		got, err := exec.Command(python, run...).CombinedOutput()
		if err != nil || strings.ReplaceAll(string(got), "\r", "") != want {
			t.Errorf("the script printed %q, %v; want %q", got, err, want)
		}
	}
}

func TestMissingBooksPointToThePlaygrounds(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("DATABASE_URL", "")
	const hint = "DATABASE_URL=" + cli.PlaygroundDatabase
	if got := clitest.Run(t, "", "audit"); got.Status != 1 || strings.Contains(got.Stderr, hint) {
		t.Errorf("with no database at all: %+v", got)
	}
	banktest.Open(t, cli.PlaygroundDatabase)
	if got := clitest.Run(t, "", "verify", "1"); got.Status != 1 || !strings.Contains(got.Stderr, hint) {
		t.Errorf("beside the playground's database: %+v", got)
	}
	t.Setenv("DATABASE_URL", cli.PlaygroundDatabase)
	if got := clitest.Run(t, "", "verify", "1"); got.Status != 1 || !strings.Contains(got.Stderr, "no round 1 in this database") {
		t.Errorf("a round that was never played: %+v", got)
	}
}

func TestVerifyRefusesBadInput(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"verify":                        "give either",
		"verify --secret abc --nonce 1": "64 hexadecimal",
		"verify --nonce 1 --seats 26 --secret " + vectorSecret:              "1 to 25",
		"verify --nonce 1 --poker gin --secret " + vectorSecret:             "--poker",
		"verify --nonce 1 --match whist --secret " + vectorSecret:           "one of standoff, draw, duel",
		"verify --nonce 1 --match draw --secret " + vectorSecret:            "seats 2 to 6",
		"verify --nonce 1 --match duel --seats 26 --secret " + vectorSecret: "1 to 25",
	} {
		if got := clitest.Run(t, "", strings.Fields(line)...); got.Status == 0 || got.Stdout != "" || !strings.Contains(got.Stderr, want) {
			t.Errorf("saloon %s = %+v, want a failure with %q", line, got, want)
		}
	}
}
