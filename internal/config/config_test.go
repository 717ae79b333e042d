package config

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	encoding "golang.org/x/text/encoding/unicode"
)

const (
	token     = "MTIz.s3cr3t.a-b_c"
	publicKey = "ABababababababababababababababababababababababababababababababab"
)

func loadText(t *testing.T, text string, environment map[string]string) (Settings, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), ".env")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return load(func(name string) (string, bool) { value, ok := environment[name]; return value, ok }, path)
}

func noEnvironment(string) (string, bool) { return "", false }

func TestEverySetting(t *testing.T) {
	t.Parallel()
	got, err := loadText(t, `
DISCORD_TOKEN=from-the-file
DISCORD_GUILD_ID=42
DISCORD_API_URL=http://127.0.0.1:1/api/
DATABASE_URL=postgres://ann:pa$WORD#1@db/saloon # the password is kept as typed
SHARD_COUNT=8
SHARD_IDS=7, 1-3,2
HTTP_ADDR=:9090
PLAYER_RATE=0
PRIVACY_URL=https://a.invalid/privacy#saloon
CONTACT="Doc, in #help"
DISCORD_TOKN=slip
DISCORD_PUBLIC_KEY=`+publicKey+`
`, map[string]string{"DISCORD_TOKEN": `"Bot ` + token + `"`, "DISCORD_GUILD_ID": ""})
	want := Settings{
		Token: token, APIURL: "http://127.0.0.1:1/api", DatabaseURL: "postgres://ann:pa$WORD#1@db/saloon",
		ShardCount: 8, ShardIDs: []int{1, 2, 3, 7}, HTTPAddr: ":9090", Ignored: []string{"DISCORD_TOKN"},
		PublicKey: bytes.Repeat([]byte{0xab}, 32), PrivacyURL: "https://a.invalid/privacy#saloon", Contact: "Doc, in #help",
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestExampleListsEverySettingAtItsDefault(t *testing.T) {
	t.Parallel()
	const example = "../../.env.example"
	defaults, err := load(noEnvironment, filepath.Join(t.TempDir(), ".env"))
	if err != nil || defaults.DatabaseURL != "saloon.db" || defaults.PlayerRate != DefaultPlayerRate {
		t.Fatalf("without a file: %+v, %v", defaults, err)
	}
	got, err := load(noEnvironment, example)
	if diff := cmp.Diff(defaults, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
	entries, _ := readFile(example)
	for _, s := range got.list() {
		if _, ok := entries[s.name]; !ok {
			t.Errorf("the example lacks %s", s.name)
		}
	}
}

func TestFileFromWindows(t *testing.T) {
	t.Parallel()
	const database = `C:\new\tables.db`
	plain := "# Saloon\r\nDISCORD_TOKEN=" + token + "\r\nDATABASE_URL=" + database + "\r\n"
	utf16 := func(order encoding.Endianness, mark encoding.BOMPolicy, text string) string {
		text, _ = encoding.UTF16(order, mark).NewEncoder().String(text)
		return text
	}
	with := func(line string) string { return line + "\nDATABASE_URL=\"" + database + "\"" }
	for name, text := range map[string]string{
		"CRLF":               plain,
		"CR":                 strings.ReplaceAll(plain, "\n", ""),
		"byte-order mark":    "\ufeff" + with("DISCORD_TOKEN="+token),
		"UTF-16":             utf16(encoding.LittleEndian, encoding.UseBOM, plain),
		"UTF-16 big-endian":  utf16(encoding.BigEndian, encoding.UseBOM, plain),
		"ANSI comment":       "# caf\xe9\n" + plain,
		"quotes and comment": with("DISCORD_TOKEN='" + token + "' # mine"),
		"stray spaces":       with("  DISCORD_TOKEN = \u00a0" + token + " \t"),
		"export":             with("export DISCORD_TOKEN=" + token),
		"two comments":       with("DISCORD_TOKEN=" + token + " # mine # not yours"),
		"empty, and comment": with("HTTP_ADDR= # off\nDISCORD_TOKEN=" + token),
		"Bot prefix":         with("DISCORD_TOKEN=Bot " + token),
	} {
		got, err := loadText(t, text, nil)
		if err != nil || got.Token != token || got.DatabaseURL != database {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestFaultsNameTheLineAndKeepSecrets(t *testing.T) {
	t.Parallel()
	const key = "DISCORD_PUBLIC_KEY=" + publicKey + "\n"
	unmarked, _ := encoding.UTF16(encoding.LittleEndian, encoding.IgnoreBOM).NewEncoder().String("# Saloon\r\nDISCORD_TOKEN=" + token)
	for text, want := range map[string]string{
		unmarked:                                                  "line 1: this is not plain text",
		"PLAYER_RATE=1\n" + unmarked:                              "line 2: this is not plain text",
		"DATABASE_URL=a.db\u200b":                                 "has an invisible character",
		"DATABASE_URL=“a.db”":                                     "DATABASE_URL begins with a curly quote",
		"DISCORD_TOKEN=`" + token + "`":                           "or a backtick",
		"SET DISCORD_TOKEN=" + token:                              "nothing before the name",
		`$env:DISCORD_TOKEN = "` + token + `"`:                    "nothing before the name",
		`"DISCORD_TOKEN=` + token + `"`:                           "nothing before the name",
		"// DISCORD_TOKEN=" + token:                               "start the line with #",
		"DISCORD_PUBLIC_KEY=" + token:                             "64 hexadecimal digits",
		"DISCORD_PUBLIC_KEY=abcd":                                 "64 hexadecimal digits",
		"INTERACTIONS_ADDR=:8080":                                 "needs DISCORD_PUBLIC_KEY",
		key + "INTERACTIONS_ADDR=https://a.invalid/interactions":  "host and port",
		key + "INTERACTIONS_ADDR=:80\nHTTP_ADDR=:80":              "a port of its own",
		key + "INTERACTIONS_ADDR=:80\nSHARD_COUNT=2\nSHARD_IDS=0": "remove SHARD_IDS",
		token:                                        "line 1: write NAME=value",
		"\nDISCORD_TOKEN=\"" + token:                 "line 2: write NAME=value",
		"DISCORD_TOKEN=“" + token:                    "curly quote",
		"DISCORD_TOKEN='x' " + token:                 "quotes closed at the end",
		"DISCORD TOKEN=" + token:                     "line 1: write NAME=value",
		"DISCORD_TOKEN=" + token + " x":              "line 1: DISCORD_TOKEN has a space",
		"DISCORD_TOKEN=<" + token + ">":              "line 1: DISCORD_TOKEN has a space, quote or stray",
		"DISCORD_GUILD_ID=" + token:                  "Copy Server ID",
		"DISCORD_API_URL=" + token:                   "must be an address",
		"DISCORD_API_URL=http://a.invalid/api":       "must begin with https://",
		"DISCORD_API_URL=http://localhost.a.invalid": "must begin with https://",
		"DISCORD_API_URL=http://localhost@a.invalid": "must begin with https://",
		"PRIVACY_URL=a.invalid/privacy":              "must be a web address",
		"CONTACT=" + strings.Repeat("é", 201):        "at most 200",
		"DATABASE_URL=caf\xe9.db":                    "save the file as plain UTF-8",
		"DISCORD_TOKEN=" + token + ";":               "line 1: DISCORD_TOKEN has a space, quote or stray",
		"DISCORD_TOKEN=" + token + "#mine":           "line 1: DISCORD_TOKEN has a space, quote or stray",
		"DISCORD_TOKEN=${TOKEN}":                     "line 1: DISCORD_TOKEN has a space, quote or stray",
		"DISCORD_TOKEN=DISCORD_TOKEN=" + token:       "line 1: DISCORD_TOKEN= is inside",
		"DATABASE_URL=a.dbDISCORD_TOKEN=" + token:    "line 1: DISCORD_TOKEN= is inside the value of DATABASE_URL",
		"SHARD_COUNT=0":                              "SHARD_COUNT must be",
		"SHARD_IDS=1":                                "needs SHARD_COUNT",
		"SHARD_COUNT=2\nSHARD_IDS=2":                 "line 2: SHARD_IDS must list shards from 0 to 1",
		"SHARD_COUNT=2\nSHARD_IDS=-1":                "SHARD_IDS must list",
		"SHARD_COUNT=2\nSHARD_IDS=,":                 "SHARD_IDS must list",
		"HTTP_ADDR=9090":                             "host and port",
		"PLAYER_RATE=NaN":                            "PLAYER_RATE must be",
		"PLAYER_RATE=2,5":                            "PLAYER_RATE must be",
		"PLAYER_RATE=1\nPLAYER_RATE=" + token:        "line 2: PLAYER_RATE is already set on line 1",
	} {
		_, err := loadText(t, text, nil)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), ".env, line") || strings.Contains(err.Error(), "s3cr3t") {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestFileSavedUnderAnotherNameOrAsRichText(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, text, want string }{
		{".env.txt", "", ".env.txt must be named"},
		{".env.rtf", "", ".env.rtf must be named"},
		{".env.example", "DISCORD_TOKEN=" + token, ".env.example has a token"},
		{"env", "DISCORD_TOKEN=" + token, "env has a token"},
		{"env.txt", "DISCORD_TOKEN=" + token, "env.txt has a token"},
		{".env", `{\rtf1\ansi DISCORD_TOKEN=` + token + "}", "not plain text"},
		{".env.example", "DISCORD_TOKEN=", ""},
		{"env", "#!/bin/sh\nexec something else", ""},
	} {
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, c.name), []byte(c.text), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := load(noEnvironment, filepath.Join(folder, ".env"))
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}

func TestDatabaseInTheHomeFolder(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	if got, err := loadText(t, "DATABASE_URL=~/saloon.db", nil); err != nil || got.DatabaseURL != filepath.Join(home, "saloon.db") {
		t.Errorf("got %+v, %v", got, err)
	}
}
