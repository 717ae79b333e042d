package playground

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// Listen opens a loopback address such as "127.0.0.1:7777", "localhost:0" or
// ":7777". It refuses any other, since the page has no login.
func Listen(addr string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return nil, fmt.Errorf("the address %q must be a host and a port, such as 127.0.0.1:7777", addr)
	}
	if host == "" || strings.EqualFold(host, "localhost") {
		host = "127.0.0.1"
	}
	if !isLoopback(host) {
		return nil, fmt.Errorf("the playground has no login, so it listens only on this machine: use 127.0.0.1:%s, not %s", port, addr)
	}
	return net.Listen("tcp", net.JoinHostPort(host, port))
}

// isLoopback looks no name up: a name that resolves to this machine may be anyone's.
func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}

// contentPolicy lets the page load nothing from elsewhere, and makes the browser
// refuse to treat any string as HTML.
const contentPolicy = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
	"require-trusted-types-for 'script'"

// guard keeps out other web sites, which can reach loopback through the user's
// browser, either directly or by pointing a name of theirs at it.
func guard(next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", contentPolicy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Cache-Control", "no-cache")
		switch {
		case !isLoopback((&url.URL{Host: r.Host}).Hostname()):
			http.Error(w, "Open the playground at localhost or 127.0.0.1.", http.StatusForbidden)
		case fromElsewhere(r):
			http.Error(w, "The playground answers only its own page.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	}
}

func fromElsewhere(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" {
		return origin != "http://"+r.Host
	}
	site := r.Header.Get("Sec-Fetch-Site")
	followedLink := r.URL.Path == "/" && r.Header.Get("Sec-Fetch-Dest") == "document"
	return (site == "cross-site" || site == "same-site") && !followedLink
}
