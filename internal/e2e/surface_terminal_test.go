//go:build unix

package e2e

import (
	"encoding/json"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/standin"
)

// surveySettings starts the bot from a .env file alone, with every name in the example. It warns of those that it does not know.
func (s *survey) surveySettings() *process {
	s.section("Settings")
	example, err := os.ReadFile("../../.env.example")
	s.check(err)
	values := map[string]string{
		"DISCORD_TOKEN": s.discord.Token(), "DISCORD_API_URL": s.discord.APIURL(), "DISCORD_GUILD_ID": standin.HomeGuild.String(),
		"DATABASE_URL": s.database, "SHARD_COUNT": "1", "SHARD_IDS": "0", "HTTP_ADDR": "127.0.0.1:0", "PLAYER_RATE": "0",
	}
	file := "NOT_A_SETTING=\n"
	for _, m := range regexp.MustCompile(`(?m)^(\w+)=`).FindAllStringSubmatch(string(example), -1) {
		s.note("%s", m[1])
		file += m[1] + "=" + values[m[1]] + "\n"
	}
	s.check(os.WriteFile(filepath.Join(s.folder, ".env"), []byte(file), 0o600))
	cmd := s.saloon("serve")
	// The environment has only what keeps the bot on the stand-in, whatever becomes of the file.
	cmd.Env = []string{"DISCORD_API_URL=" + s.discord.APIURL()}
	bot := s.launch(cmd).ready()
	if unknown := bot.logged(`names=(.*)`); unknown != "[NOT_A_SETTING]" {
		s.Errorf("the bot does not know %s", unknown)
	}
	return bot
}

var (
	sample = regexp.MustCompile(`(?m)^(saloon_\w+)(\{.*\})? `)
	label  = regexp.MustCompile(`="[^"]*"`)
)

func (s *survey) surveyMonitor(bot *process) {
	s.section("The monitor")
	s.surveyRoutes("http://"+bot.logged(`address=(127\.0\.0\.1:\d+)`), "GET /healthz", "GET /metrics")
	metrics := map[string]bool{}
	for _, m := range sample.FindAllStringSubmatch(bot.page("/metrics"), -1) {
		metrics[m[1]+label.ReplaceAllString(m[2], "")] = true
	}
	s.lines = append(s.lines, slices.Sorted(maps.Keys(metrics))...)
}

func (s *survey) surveyPlayground() {
	s.section("The playground")
	p := s.launch(s.saloon("playground", "--no-browser", "--addr", "127.0.0.1:0", "--json"))
	s.noteKeys("saloon playground", p.logged(`(?m)^\{.*\}$`))
	s.surveyRoutes(p.logged(`http://127\.0\.0\.1:\d+`), "GET /", "GET /api/room", "GET /api/ann/saloon/feed",
		"POST /api/ann/saloon/hints", "POST /api/bob/back-room/run", "POST /api/cass/dm/use", "POST /api/doc/saloon/submit", "POST /api/ann/saloon/dismiss")
	p.stop()
}

// surveyRoutes asks for each route, with an empty object if it is a POST.
func (s *survey) surveyRoutes(url string, routes ...string) {
	for _, route := range routes {
		method, path, _ := strings.Cut(route, " ")
		request, err := http.NewRequestWithContext(s.soon(), method, url+path, strings.NewReader(map[string]string{"POST": "{}"}[method]))
		s.check(err)
		response, err := http.DefaultClient.Do(request)
		s.check(err)
		response.Body.Close()
		s.note("%s: %s", route, response.Status)
	}
}

var (
	helpCommand = regexp.MustCompile(`(?m)^  ([a-z]+(?: [a-z]+)*)(?: \((\w+)\))?  `)
	helpFlag    = regexp.MustCompile(`(?m)^ {2}(?:(-\w, )| {4})(--[a-z-]+=?)`)
)

// surveyFlags reads the help, and returns the subcommands. A flag that takes a value is noted with its =.
func (s *survey) surveyFlags() (subcommands []string) {
	s.section("Subcommands and flags")
	for _, command := range helpCommand.FindAllStringSubmatch(s.output("--help"), -1) {
		for _, name := range slices.DeleteFunc(command[1:], func(name string) bool { return name == "" }) {
			subcommands = append(subcommands, name)
			for _, flag := range helpFlag.FindAllStringSubmatch(s.output(name+" --help"), -1) {
				s.note("saloon %s %s%s", name, flag[1], flag[2])
			}
		}
	}
	return subcommands
}

// surveyJSON runs every subcommand that ends by itself, with --json. Each form of a subcommand has its own list of keys.
func (s *survey) surveyJSON(subcommands []string) {
	s.section("JSON keys")
	secret, books := strings.Repeat("0", 64), s.database
	lines := []string{
		"version", "--version", "doctor",
		"sevens play --seed 1", "sevens play --dice 2,1,6,1", "sevens odds --target 28", "sevens simulate --games 1,000 --seed 1",
		"poker advise As Qd Jh 7c 3s", "poker paytable --game jacks-9-6", "poker games", "poker strategy --game jacks-9-6",
		"poker risk --bankroll 100 --hands 10", "poker progressive --meter 9000",
		"western --count 40 --seed 1 --cast hero=Ann/she",
		"island run --size 16 --seed 1", "island study --sizes 4,8,16 --mutations 0.01,0.1 --islands 8 --seed 1",
		"audit", "verify 1", "verify --secret " + secret + " --nonce 1 --seats 2", "verify --secret " + secret + " --nonce 1 --poker classic",
		"forget --user 1", "backup copy.db", "restore copy.db", "move " + books,
	}
	for _, name := range subcommands {
		ran := false
		for _, line := range lines {
			if line != name && line != "--"+name && !strings.HasPrefix(line, name+" ") {
				continue
			}
			if name == "restore" || name == "move" {
				s.database = banktest.File(s)
			}
			s.noteKeys("saloon "+name, s.output(line+" --json"))
			s.database, ran = books, true
		}
		if !ran && name != "serve" && name != "playground" {
			s.Errorf("surveyJSON has no line that runs saloon %s", name)
		}
	}
}

func (s *survey) output(line string) string {
	s.Helper()
	var log strings.Builder
	cmd := s.saloon(strings.Fields(line)...)
	cmd.Stderr = &log
	output, err := cmd.Output()
	if err != nil {
		s.Errorf("saloon %s: %v\n%s%s", line, err, output, &log)
	}
	return string(output)
}

// noteKeys notes the path and type of every value in a stream of JSON.
func (s *survey) noteKeys(source, stream string) {
	keys := map[string]bool{}
	var walk func(path string, value any)
	walk = func(path string, value any) {
		switch value := value.(type) {
		case map[string]any:
			for key, inner := range value {
				walk(path+"."+key, inner)
			}
		case []any:
			keys[path+": array"] = true
			for _, inner := range value {
				walk(path+"[]", inner)
			}
		case string:
			keys[path+": string"] = true
		case float64:
			keys[path+": number"] = true
		case bool:
			keys[path+": boolean"] = true
		}
	}
	for decoder := json.NewDecoder(strings.NewReader(stream)); decoder.More(); {
		var value any
		s.check(decoder.Decode(&value))
		walk(source+" ", value)
	}
	// Which other records a player has depends on their luck.
	maps.DeleteFunc(keys, func(key string, _ bool) bool {
		return strings.Contains(key, ".records.") && !strings.Contains(key, ".last-bet:")
	})
	s.lines = append(s.lines, slices.Sorted(maps.Keys(keys))...)
}
