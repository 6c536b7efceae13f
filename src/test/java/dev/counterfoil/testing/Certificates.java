package dev.counterfoil.testing;

import java.nio.file.Files;
import java.nio.file.Path;

/** Self-signed certificates for tests' servers. */
public final class Certificates {
    private Certificates() {}

    /** Writes {@code server.crt} and {@code server.key} for one address into a new folder, which PostgreSQL can read too. */
    public static Path forAddress(String address) {
        Path folder = Tools.unchecked(() -> Files.createTempDirectory("counterfoil-certificate"));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Tools.deleteTree(folder)));
        Path openssl = Tools.require(Tools.findProgram("openssl"), "OpenSSL");
        Tools.run(new ProcessBuilder(
                        openssl.toString(),
                        "req",
                        "-x509",
                        "-newkey",
                        "rsa:2048",
                        "-nodes",
                        "-days",
                        "2",
                        "-subj",
                        "/CN=" + address,
                        "-addext",
                        "subjectAltName=IP:" + address,
                        "-keyout",
                        "server.key",
                        "-out",
                        "server.crt")
                .directory(folder.toFile()));
        if (Tools.isRoot() && PostgresServer.findPrograms().isPresent()) {
            Tools.run(new ProcessBuilder("chown", "-R", "postgres", folder.toString()));
        }
        return folder;
    }

    /** Starts a PostgreSQL that offers TLS with such a folder's certificate, on 127.0.0.1 to 127.0.0.3. */
    public static PostgresServer startPostgres(Path folder) {
        return PostgresServer.startNew(
                "listen_addresses=127.0.0.1,127.0.0.2,127.0.0.3",
                "ssl=on",
                "ssl_cert_file=" + folder.resolve("server.crt"),
                "ssl_key_file=" + folder.resolve("server.key"));
    }
}
