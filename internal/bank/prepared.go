package bank

import (
	"context"
	"database/sql/driver"
	"errors"
)

// preparingConnector makes SQLite connections that parse each statement once,
// which costs several times as much as running it. PostgreSQL's driver does so by itself.
type preparingConnector struct{ driver.Connector }

// sqliteConn is what database/sql uses of the driver's connection.
type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.SessionResetter
	driver.Validator
}

type sqliteStmt interface {
	driver.StmtExecContext
	driver.StmtQueryContext
	Close() error
}

func (c preparingConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return &preparingConn{conn.(sqliteConn), map[string]sqliteStmt{}}, nil
}

// A preparingConn keeps every statement, since the bank has a fixed set of them.
type preparingConn struct {
	sqliteConn
	statements map[string]sqliteStmt
}

func (c *preparingConn) statement(query string) (sqliteStmt, error) {
	if c.statements[query] == nil {
		s, err := c.Prepare(query)
		if err != nil {
			return nil, err
		}
		c.statements[query] = s.(sqliteStmt)
	}
	return c.statements[query], nil
}

func (c *preparingConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	s, err := c.statement(query)
	if err != nil {
		return nil, err
	}
	return s.ExecContext(ctx, args)
}

func (c *preparingConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	s, err := c.statement(query)
	if err != nil {
		return nil, err
	}
	return s.QueryContext(ctx, args)
}

func (c *preparingConn) Close() (err error) {
	for _, s := range c.statements {
		err = errors.Join(err, s.Close())
	}
	return errors.Join(err, c.sqliteConn.Close())
}
