package config

import (
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/saloon/saloon/internal/discord"
)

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
	s.APIURL = strings.TrimRight(value, "/")
	return discord.CheckAPIURL(value)
}

// maxShown keeps what /help shows of a setting to a few lines.
const maxShown = 200

func (s *Settings) setPrivacyURL(value string) error {
	u, err := url.Parse(value)
	if err != nil || u.Host == "" || u.User != nil || u.Scheme != "http" && u.Scheme != "https" ||
		len(value) > maxShown || strings.ContainsAny(value, "<> ") {
		return fmt.Errorf("must be a web address like https://example.com/privacy, of up to %d characters", maxShown)
	}
	s.PrivacyURL = value
	return nil
}

func (s *Settings) setContact(value string) error {
	if utf8.RuneCountInString(value) > maxShown {
		return fmt.Errorf("can be at most %d characters long: give a mail address, a username or a link", maxShown)
	}
	s.Contact = value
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
	s.ShardCount, err = strconv.Atoi(value)
	if err != nil || s.ShardCount < 1 || s.ShardCount > maxShards {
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
	s.HTTPAddr = value
	return checkAddress(value, "127.0.0.1:9090")
}

func (s *Settings) setPublicKey(value string) (err error) {
	s.PublicKey, err = hex.DecodeString(value)
	if err != nil || len(s.PublicKey) != ed25519.PublicKeySize {
		return errors.New("must be 64 hexadecimal digits: " + keyAdvice)
	}
	return nil
}

const keyAdvice = "copy Public Key from General Information in the developer portal"

func (s *Settings) setInteractionsAddr(value string) error {
	s.InteractionsAddr = value
	switch {
	case s.PublicKey == nil:
		return errors.New("needs DISCORD_PUBLIC_KEY too: " + keyAdvice)
	case len(s.ShardIDs) > 0:
		return errors.New("opens no gateway, and so has no shards: remove SHARD_IDS")
	case value == s.HTTPAddr && !strings.HasSuffix(value, ":0"):
		return errors.New("needs a port of its own, as it is public and HTTP_ADDR is not")
	}
	return checkAddress(value, "127.0.0.1:8080")
}

func checkAddress(value, example string) error {
	_, port, err := net.SplitHostPort(value)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return fmt.Errorf("must be a host and port like %s, or empty to turn it off", example)
	}
	return nil
}

func (s *Settings) setPlayerRate(value string) (err error) {
	s.PlayerRate, err = strconv.ParseFloat(value, 64)
	if err != nil || s.PlayerRate < 0 || math.IsNaN(s.PlayerRate) || math.IsInf(s.PlayerRate, 0) {
		return errors.New("must be a number of interactions a second, such as 10 or 2.5, or 0 for no limit")
	}
	return nil
}
