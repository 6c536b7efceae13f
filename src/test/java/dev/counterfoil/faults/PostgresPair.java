package dev.counterfoil.faults;

import dev.counterfoil.testing.PostgresServer;
import java.io.IOException;

/** A PostgreSQL primary and its synchronous standby, behind one multi-host URL. */
final class PostgresPair extends Served {
    private static final String[] SETTINGS = {
        "wal_keep_size=128MB", "wal_retrieve_retry_interval=50ms", "shared_buffers=16MB", "max_connections=100"
    };

    private final String url;
    private PostgresServer standby;
    private Proxy standbyProxy;

    PostgresPair() throws IOException {
        super(PostgresServer.startNew(SETTINGS));
        // Every copy inherits this, so a promoted standby answers no commit until it has a standby of its own.
        server.admin().execute("ALTER SYSTEM SET synchronous_standby_names = '*'", "SELECT pg_reload_conf()");
        standby = ((PostgresServer) server).startStandby(SETTINGS);
        standbyProxy = new Proxy(standby.port(), nextTrick);
        // With no prepared statements and no TLS, the proxy can see each COMMIT.
        url = super.url().replace(proxy.address(), proxy.address() + "," + standbyProxy.address())
                + "&targetServerType=primary&hostRecheckSeconds=0&prepareThreshold=0&sslmode=disable";
    }

    /** Kills the primary and deletes its disk, promotes the standby, and puts a new standby at the old address. */
    void failOver() {
        Proxy vacant = proxy;
        server.close();
        server = standby;
        proxy = standbyProxy;
        server.admin().execute("SELECT pg_promote(true, 120)");
        standby = standby.startStandby(SETTINGS);
        standbyProxy = vacant;
        vacant.leadTo(standby.port());
    }

    @Override
    public String url() {
        return url;
    }

    @Override
    public void close() throws IOException {
        standby.close();
        standbyProxy.close();
        super.close();
    }
}
