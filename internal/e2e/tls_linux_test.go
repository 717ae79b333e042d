package e2e

import (
	"encoding/pem"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/standin"
)

// Discord speaks HTTP/2 and wss, and the stand-in neither, so a proxy goes between.
func TestOverTLS(t *testing.T) {
	t.Parallel()
	h := newHostWith(t, standin.Options{Heartbeat: 300 * time.Millisecond}, banktest.URL(t))
	api, err := url.Parse(h.discord.APIURL())
	h.check(err)
	var overHTTP2 atomic.Bool
	var gatewayQuery atomic.Value
	front := httptest.NewUnstartedServer(nil)
	front.Config.Handler = &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(&url.URL{Scheme: api.Scheme, Host: api.Host})
			if r.In.ProtoMajor == 2 {
				overHTTP2.Store(true)
			} else {
				gatewayQuery.Store(r.In.RequestURI)
			}
		},
		ModifyResponse: func(r *http.Response) error {
			if !strings.HasSuffix(r.Request.URL.Path, "/gateway/bot") {
				return nil
			}
			defer r.Body.Close()
			body, err := io.ReadAll(r.Body)
			r.Body = io.NopCloser(strings.NewReader(strings.Replace(string(body), "ws://"+api.Host, "wss://"+front.Listener.Addr().String(), 1)))
			r.Header.Del("Content-Length")
			return err
		},
	}
	front.EnableHTTP2 = true
	front.StartTLS()
	t.Cleanup(front.Close)
	authority := filepath.Join(h.folder, "authority.pem")
	h.check(os.WriteFile(authority, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: front.Certificate().Raw}), 0o600))

	p := h.serve("DISCORD_API_URL="+front.URL+api.Path, "SSL_CERT_FILE="+authority)
	h.guest("ann", standin.Home()).types("/sevens bet amount:1", "Your final score")
	h.check(h.discord.Await(h.soon(), func() bool { return h.discord.GatewayStats().Heartbeats >= 3 }))
	h.discord.InvalidateSessions(false)
	p.logged("the session was invalidated")
	p.stop()
	if stats := h.discord.GatewayStats(); len(stats.Identifies)+stats.Resumes != stats.Connections || !overHTTP2.Load() || gatewayQuery.Load() != "/?v=10&encoding=json" {
		t.Errorf("%+v; HTTP/2: %v; gateway: %v", stats, overHTTP2.Load(), gatewayQuery.Load())
	}
}
