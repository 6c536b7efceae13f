package dev.counterfoil.store.raven;

import static dev.counterfoil.model.UnavailableException.Reason.LOGIN_FAILED;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import net.ravendb.client.documents.DocumentStore;
import net.ravendb.client.documents.IDocumentStore;
import net.ravendb.client.http.RequestExecutor;
import org.apache.hc.client5.http.impl.classic.HttpClientBuilder;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.ssl.SSLConnectionSocketFactoryBuilder;
import org.apache.hc.core5.ssl.SSLContexts;

/** The PKCS #12 file with which to log in. */
final class ClientCertificate {
    private static final int MOST_CONNECTIONS = 30;

    private ClientCertificate() {}

    /** Initialises a store that logs in with the file, and checks the server's certificate and name. */
    static IDocumentStore initialize(DocumentStore store, Path file, char[] password) {
        try (InputStream in = Files.newInputStream(file)) {
            KeyStore keys = KeyStore.getInstance("PKCS12");
            keys.load(in, password);
            store.setCertificate(keys);
            store.setCertificatePrivateKeyPassword(password);
            KeyStore trusted = trusted(keys);
            store.setTrustStore(trusted);
            return checkingNames(
                    store,
                    SSLContexts.custom()
                            .loadKeyMaterial(keys, password)
                            .loadTrustMaterial(trusted, null)
                            .build());
        } catch (NoSuchFileException e) {
            throw new InvalidInputException(Message.of("raven.certificate-missing", file), e);
        } catch (IOException | GeneralSecurityException e) {
            throw LOGIN_FAILED.because(Message.of("raven.certificate-unreadable", file), e);
        }
    }

    /**
     * Given a client certificate, RavenDB's client accepts a trusted server under any name. Its one hook is for the whole
     * process, so that is set only while this store makes its HTTP client.
     */
    private static synchronized IDocumentStore checkingNames(DocumentStore store, SSLContext context) {
        Consumer<HttpClientBuilder> others = RequestExecutor.configureHttpClient;
        RequestExecutor.configureHttpClient = client -> {
            client.setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                    .setSSLSocketFactory(SSLConnectionSocketFactoryBuilder.create()
                            .setSslContext(context)
                            .build())
                    .setMaxConnPerRoute(MOST_CONNECTIONS)
                    .setMaxConnTotal(MOST_CONNECTIONS)
                    .build());
            if (others != null) {
                others.accept(client);
            }
        };
        try {
            store.initialize().getRequestExecutor().getHttpClient();
            return store;
        } finally {
            RequestExecutor.configureHttpClient = others;
        }
    }

    /** Returns the authorities that Java trusts, and those in the file, which is how an office's own gets here. */
    private static KeyStore trusted(KeyStore keys) throws GeneralSecurityException, IOException {
        TrustManagerFactory java = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        java.init((KeyStore) null);
        List<Certificate> all =
                new ArrayList<>(List.of(((X509TrustManager) java.getTrustManagers()[0]).getAcceptedIssuers()));
        for (String alias : Collections.list(keys.aliases())) {
            Certificate[] chain = keys.getCertificateChain(alias);
            if (chain != null) {
                Collections.addAll(all, chain);
            }
        }
        KeyStore trusted = KeyStore.getInstance("PKCS12");
        trusted.load(null, null);
        for (Certificate certificate : all) {
            trusted.setCertificateEntry(Integer.toString(trusted.size()), certificate);
        }
        return trusted;
    }
}
