package dev.counterfoil.store.raven.client;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.UnavailableException;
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
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import net.ravendb.client.documents.DocumentStore;

/** The PKCS #12 file with which to log in. */
final class ClientCertificate {
    private ClientCertificate() {}

    static void install(DocumentStore store, Path file, char[] password) {
        try (InputStream in = Files.newInputStream(file)) {
            KeyStore keys = KeyStore.getInstance("PKCS12");
            keys.load(in, password);
            store.setCertificate(keys);
            store.setCertificatePrivateKeyPassword(password);
            store.setTrustStore(trusted(keys));
        } catch (NoSuchFileException e) {
            throw new InvalidInputException(Message.of("raven.certificate-missing", file), e);
        } catch (IOException | GeneralSecurityException e) {
            throw new UnavailableException(
                    UnavailableException.Reason.LOGIN_FAILED, Message.of("raven.certificate-unreadable", file), e);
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
