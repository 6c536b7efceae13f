package dev.counterfoil.sharing.host;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.counterfoil.exchange.WholeFile;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.math.BigInteger;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.spec.ECGenParameterSpec;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x500.X500NameBuilder;
import org.bouncycastle.asn1.x500.style.BCStyle;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.util.io.pem.PemObject;
import org.bouncycastle.util.io.pem.PemWriter;

/** The server's key, and a certificate that vouches for this key and can vouch for no other. */
final class ServerCertificate {
    /** Nobody is there to renew it, and each colleague trusts this very one. */
    private static final Duration LIFE = Duration.ofDays(50 * 365);

    /** Allows for a colleague's clock that is behind. */
    private static final Duration BACKDATED = Duration.ofDays(365);

    private ServerCertificate() {}

    @SuppressWarnings("JavaUtilDate") // The builder takes no other kind.
    static void write(Path certificate, Path key) throws IOException {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"));
            KeyPair pair = generator.generateKeyPair();
            X500Name name = new X500NameBuilder()
                    .addRDN(BCStyle.O, "Counterfoil")
                    .addRDN(BCStyle.CN, ThisComputer.name())
                    .build();
            Instant now = Instant.now();
            byte[] signed = new JcaX509v3CertificateBuilder(
                            name,
                            new BigInteger(127, new SecureRandom()),
                            Date.from(now.minus(BACKDATED)),
                            Date.from(now.plus(LIFE)),
                            name,
                            pair.getPublic())
                    .addExtension(Extension.basicConstraints, true, new BasicConstraints(false))
                    .build(new JcaContentSignerBuilder("SHA256withECDSA").build(pair.getPrivate()))
                    .getEncoded();
            write(key, "PRIVATE KEY", pair.getPrivate().getEncoded());
            write(certificate, "CERTIFICATE", signed);
        } catch (GeneralSecurityException | OperatorCreationException e) {
            throw new IllegalStateException("This Java cannot make a P-256 key", e);
        }
    }

    private static void write(Path file, String kind, byte[] content) {
        WholeFile.writePrivate(file, out -> {
            PemWriter pem = new PemWriter(new OutputStreamWriter(out, US_ASCII));
            pem.writeObject(new PemObject(kind, content));
            pem.flush();
        });
    }
}
