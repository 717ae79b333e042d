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
	case u.Scheme == "http" && !isLoopback(u.Hostname()):
		return errors.New("must begin with https://, since every request carries the token: plain http is for localhost only")
	}
	return nil
}

func isLoopback(host string) bool {
	ip, _ := netip.ParseAddr(host) // a name gives the zero address, which is not loopback
	return ip.IsLoopback() || host == "localhost"
}
