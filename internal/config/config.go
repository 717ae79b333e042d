// Package config reads the settings: from the environment, then from a .env file.
package config

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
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
	// InteractionsAddr, if set, takes the place of the gateway, and comes with a PublicKey.
	InteractionsAddr string
	PublicKey        ed25519.PublicKey
	// PrivacyURL and Contact are for players to read.
	PrivacyURL, Contact string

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
		{"PRIVACY_URL", s.setPrivacyURL},
		{"CONTACT", s.setContact},
		{"DISCORD_API_URL", s.setAPIURL},
		{"DATABASE_URL", s.setDatabaseURL},
		{"SHARD_COUNT", s.setShardCount},
		{"SHARD_IDS", s.setShardIDs},
		{"HTTP_ADDR", s.setHTTPAddr},
		{"PLAYER_RATE", s.setPlayerRate},
		{"DISCORD_PUBLIC_KEY", s.setPublicKey},
		{"INTERACTIONS_ADDR", s.setInteractionsAddr},
	}
}

// Load reads the process's environment and the .env file in the working directory, if there is one.
func Load() (Settings, error) { return load(os.LookupEnv, ".env") }

func load(environment func(string) (string, bool), path string) (Settings, error) {
	file, err := readFile(path)
	if _, missing := os.Stat(path); errors.Is(missing, fs.ErrNotExist) {
		err = misnamed(path)
	}
	if err != nil {
		return Settings{}, err
	}
	s := Settings{APIURL: "https://discord.com/api/v10", DatabaseURL: DefaultDatabase, PlayerRate: DefaultPlayerRate}
	for _, setting := range s.list() {
		value, where := file[setting.name].value, fmt.Sprintf("%s, line %d", path, file[setting.name].line)
		delete(file, setting.name)
		if set, ok := environment(setting.name); ok {
			value, where = unquote(set), "the environment"
		}
		if value == "" {
			continue
		}
		if strings.IndexAny(value, otherQuotes) == 0 {
			return Settings{}, fmt.Errorf(`%s: %s begins with a curly quote or a backtick: use straight quotes ("), or none`, where, setting.name)
		}
		if err := setting.parse(value); err != nil {
			return Settings{}, fmt.Errorf("%s: %s %w", where, setting.name, err)
		}
	}
	s.Ignored = slices.Sorted(maps.Keys(file))
	return s, nil
}

// otherQuotes are what word processors, phones and chat put around a value.
const otherQuotes = "`“”‘’„«"

// unquote drops the quotes that Docker and the Windows prompt pass on as they are.
func unquote(value string) string {
	value = strings.TrimSpace(value)
	if last := len(value) - 1; last > 0 && (value[0] == '"' || value[0] == '\'') && value[last] == value[0] {
		return strings.TrimSpace(value[1:last])
	}
	return value
}
