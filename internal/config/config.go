// Package config reads the settings: from the environment, then from a .env file.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// DefaultPlayerRate is well above eager play: a quick thumb presses about three buttons a second.
const DefaultPlayerRate = 10

// DefaultDatabase is a SQLite file in the working directory.
const DefaultDatabase = "saloon.db"

// maxShards keeps a slip of the keyboard from opening thousands of connections.
const maxShards = 4096

// Settings are everything that a host can set. Token and DatabaseURL are secret.
type Settings struct {
	Token       string
	GuildID     string
	APIURL      string
	DatabaseURL string
	ShardCount  int   // 0 takes Discord's advice
	ShardIDs    []int // none means all
	HTTPAddr    string
	PlayerRate  float64

	// Ignored are the names in the file that are not settings, perhaps through a slip.
	Ignored []string
}

// A setting's parse is given a value that is not empty. Its error says what to
// type, and never repeats the value, which may be a secret on the wrong line.
type setting struct {
	name  string
	parse func(value string) error
}

func (s *Settings) list() []setting {
	return []setting{
		{"DISCORD_TOKEN", s.setToken},
		{"DISCORD_GUILD_ID", s.setGuild},
		{"DISCORD_API_URL", s.setAPIURL},
		{"DATABASE_URL", s.setDatabaseURL},
		{"SHARD_COUNT", s.setShardCount},
		{"SHARD_IDS", s.setShardIDs},
		{"HTTP_ADDR", s.setHTTPAddr},
		{"PLAYER_RATE", s.setPlayerRate},
	}
}

// Load reads the process's environment and the .env file in the working directory, if there is one.
func Load() (Settings, error) { return load(os.LookupEnv, ".env") }

func load(environment func(string) (string, bool), path string) (Settings, error) {
	file, err := readFile(path)
	if err != nil {
		return Settings{}, err
	}
	s := Settings{APIURL: "https://discord.com/api/v10", DatabaseURL: DefaultDatabase, PlayerRate: DefaultPlayerRate}
	for _, setting := range s.list() {
		value, where := file[setting.name].value, fmt.Sprintf("%s, line %d", path, file[setting.name].line)
		delete(file, setting.name)
		if set, ok := environment(setting.name); ok {
			// Docker and the Windows prompt pass quotes on as they are.
			value, where = strings.TrimSpace(set), "the environment"
			if inner, rest, quoted := cutQuoted(value); quoted && rest == "" {
				value = inner
			}
		}
		if value == "" {
			continue
		}
		if err := setting.parse(value); err != nil {
			return Settings{}, fmt.Errorf("%s: %s %w", where, setting.name, err)
		}
	}
	s.Ignored = slices.Sorted(maps.Keys(file))
	return s, nil
}

func (s *Settings) setToken(value string) error {
	words := strings.Fields(value)
	if len(words) == 2 && strings.EqualFold(words[0], "Bot") {
		words = words[1:]
	}
	if len(words) != 1 || strings.ContainsFunc(words[0], func(r rune) bool { return r < '!' || r > '~' || strings.ContainsRune("\"'`<>#${}%,;", r) }) {
		return errors.New("has a space, quote or stray character in it: copy the token again and paste it alone after the =")
	}
	s.Token = words[0]
	return nil
}

func (s *Settings) setGuild(value string) error {
	if _, err := strconv.ParseUint(value, 10, 64); err != nil {
		return errors.New("must be a server's id, all digits: turn on Developer Mode in Discord, right-click the server and choose Copy Server ID")
	}
	s.GuildID = value
	return nil
}

func (s *Settings) setAPIURL(value string) error {
	if u, err := url.Parse(value); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return errors.New("must be an address like https://discord.com/api/v10")
	}
	s.APIURL = strings.TrimRight(value, "/")
	return nil
}

// setDatabaseURL expands ~/, as a shell would have.
func (s *Settings) setDatabaseURL(value string) error {
	s.DatabaseURL = value
	if rest, ok := strings.CutPrefix(value, "~/"); ok {
		home, err := os.UserHomeDir()
		if err != nil {
			return errors.New("begins with ~, but there is no home folder: write the whole path")
		}
		s.DatabaseURL = filepath.Join(home, rest)
	}
	return nil
}

func (s *Settings) setShardCount(value string) (err error) {
	if s.ShardCount, err = strconv.Atoi(value); err != nil || s.ShardCount < 1 || s.ShardCount > maxShards {
		return fmt.Errorf("must be a whole number from 1 to %d, or empty to take Discord's advice", maxShards)
	}
	return nil
}

func (s *Settings) setShardIDs(value string) error {
	if s.ShardCount == 0 {
		return errors.New("needs SHARD_COUNT too, the same in every process")
	}
	fault := fmt.Errorf("must list shards from 0 to %d, such as 0 or 0,2 or 0-3", s.ShardCount-1)
	for part := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == ',' || r == ' ' }) {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, errFirst := strconv.Atoi(from)
		last, errLast := strconv.Atoi(to)
		if cmp.Or(errFirst, errLast) != nil || first > last || last >= s.ShardCount {
			return fault
		}
		for id := first; id <= last; id++ {
			s.ShardIDs = append(s.ShardIDs, id)
		}
	}
	if len(s.ShardIDs) == 0 {
		return fault
	}
	slices.Sort(s.ShardIDs)
	s.ShardIDs = slices.Compact(s.ShardIDs)
	return nil
}

func (s *Settings) setHTTPAddr(value string) error {
	_, port, err := net.SplitHostPort(value)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return errors.New("must be a host and port like 127.0.0.1:9090, or empty to turn it off")
	}
	s.HTTPAddr = value
	return nil
}

func (s *Settings) setPlayerRate(value string) (err error) {
	s.PlayerRate, err = strconv.ParseFloat(value, 64)
	if err != nil || s.PlayerRate < 0 || math.IsNaN(s.PlayerRate) || math.IsInf(s.PlayerRate, 0) {
		return errors.New("must be a number of interactions a second, such as 10 or 2.5, or 0 for no limit")
	}
	return nil
}
