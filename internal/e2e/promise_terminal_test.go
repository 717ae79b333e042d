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

	"github.com/saloon/saloon/internal/standin"
)

// startWithSettings starts the bot from a .env file alone. It warns of the names there that it does not know.
func (s *survey) startWithSettings() {
	const slip = "NOT_A_SETTING"
	values := map[string]string{
		"DISCORD_TOKEN": s.discord.Token(), "DISCORD_API_URL": s.discord.APIURL(), "DISCORD_GUILD_ID": standin.HomeGuild.String(),
		"DATABASE_URL": s.database, "SHARD_COUNT": "1", "SHARD_IDS": "0", "HTTP_ADDR": "127.0.0.1:0", "PLAYER_RATE": "0",
	}
	file := slip + "=\n"
	for _, p := range s.each("setting") {
		file += p[1] + "=" + values[p[1]] + "\n"
	}
	s.check(os.WriteFile(filepath.Join(s.folder, ".env"), []byte(file), 0o600))
	cmd := s.command(s.binary, "serve")
	// The environment has only what keeps the bot on the stand-in, whatever becomes of the file.
	cmd.Env = []string{"DISCORD_API_URL=" + s.discord.APIURL()}
	s.bot = s.launch(cmd).ready()
	unknown := s.bot.logged(".*" + slip + ".*")
	for _, p := range s.each("setting") {
		if !strings.Contains(unknown, p[1]) {
			s.offers(p...)
		}
	}
}

var (
	sample = regexp.MustCompile(`(?m)^(saloon_\w+)(\{.*\})? `)
	label  = regexp.MustCompile(`(\w+)="`)
)

func (s *survey) surveyMonitor() {
	s.surveyRoutes("serve", "http://"+s.bot.logged(`address=(127\.0\.0\.1:\d+)`))
	for _, m := range sample.FindAllStringSubmatch(s.bot.page("/metrics"), -1) {
		s.offers("metric", m[1])
		for _, l := range label.FindAllStringSubmatch(m[2], -1) {
			s.offers("metric", m[1], l[1])
		}
	}
}

func (s *survey) surveyPlayground() {
	p := s.launch(s.command(s.binary, "playground", "--no-browser", "--addr", "127.0.0.1:0", "--json"))
	s.offersKeys("playground", p.logged(`(?m)^\{.*\}$`))
	s.surveyRoutes("playground", p.logged(`http://127\.0\.0\.1:\d+`))
	p.stop()
}

// surveyRoutes asks for each promised route, with an empty object if it is a POST.
func (s *survey) surveyRoutes(server, url string) {
	for _, p := range s.each("route") {
		if p[1] != server {
			continue
		}
		method, path, _ := strings.Cut(p[2], " ")
		request, err := http.NewRequestWithContext(s.soon(), method, url+path, strings.NewReader(map[string]string{"POST": "{}"}[method]))
		s.check(err)
		response, err := http.DefaultClient.Do(request)
		s.check(err)
		response.Body.Close()
		s.offers("route", server, p[2], response.Status)
	}
}

var (
	helpCommand = regexp.MustCompile(`(?m)^  ([a-z]+(?: [a-z]+)*)(?: \((\w+)\))?  `)
	helpFlag    = regexp.MustCompile(`(?m)^ {2}(?:(-\w), | {4})(--[a-z-]+=?)`)
)

// surveySubcommands reads the help. A flag that takes a value is noted with its =.
func (s *survey) surveySubcommands() {
	for _, command := range helpCommand.FindAllStringSubmatch(s.output("--help"), -1) {
		for _, name := range slices.DeleteFunc(command[1:], func(name string) bool { return name == "" }) {
			s.offers("subcommand", name)
			for _, flag := range helpFlag.FindAllStringSubmatch(s.output(name+" --help"), -1) {
				s.offers("flag", name, flag[2])
				if flag[1] != "" {
					s.offers("flag", name, flag[1])
				}
			}
		}
	}
}

// surveyJSON runs each promised command line with --json, in order.
func (s *survey) surveyJSON() {
	for _, p := range s.each("run") {
		if strings.HasPrefix(p[2], "restore") {
			s.database = filepath.Join(s.folder, "empty.db")
		}
		s.offersKeys(p[1], s.output(p[2]+" --json"))
		s.offers(p...)
	}
}

func (s *survey) output(line string) string {
	s.Helper()
	var log strings.Builder
	cmd := s.command(s.binary, strings.Fields(line)...)
	cmd.Stderr = &log
	output, err := cmd.Output()
	if err != nil {
		s.Errorf("saloon %s: %v\n%s", line, err, &log)
	}
	return string(output)
}

// offersKeys notes the path and type of every value in a stream of JSON.
func (s *survey) offersKeys(source, stream string) {
	types := map[string]bool{}
	var walk func(path string, value any)
	walk = func(path string, value any) {
		switch value := value.(type) {
		case map[string]any:
			for key, inner := range value {
				walk(path+"."+key, inner)
			}
		case []any:
			types[path+fieldMark+"array"] = true
			for _, inner := range value {
				walk(path+"[]", inner)
			}
		case string:
			types[path+fieldMark+"string"] = true
		case float64:
			types[path+fieldMark+"number"] = true
		case bool:
			types[path+fieldMark+"boolean"] = true
		}
	}
	for decoder := json.NewDecoder(strings.NewReader(stream)); decoder.More(); {
		var value any
		s.check(decoder.Decode(&value))
		walk("", value)
	}
	for _, key := range slices.Sorted(maps.Keys(types)) {
		path, kind, _ := strings.Cut(key, fieldMark)
		s.offers("key", source, path, kind)
	}
}
