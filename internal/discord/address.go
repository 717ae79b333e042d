package discord

import (
	"errors"
	"net/netip"
	"net/url"
)

// CheckAPIURL refuses an address for the API that is malformed, or would carry the token in the clear.
// Its error follows the setting's name, and does not repeat the address.
func CheckAPIURL(address string) error {
	u, err := url.Parse(address)
	switch {
	case err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https":
		return errors.New("must be an address like https://discord.com/api/v10")
	case inTheClear(address):
		return errors.New("must begin with https://, since every request carries the token: plain http is for localhost only")
	}
	return nil
}

// inTheClear reports whether what is sent to an address could be read on its way to another machine.
func inTheClear(address string) bool {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "ws" {
		return false
	}
	ip, _ := netip.ParseAddr(u.Hostname()) // a name gives the zero address, which is not loopback
	return !ip.IsLoopback() && u.Hostname() != "localhost"
}
