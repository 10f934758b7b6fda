package jvmlab.probes.claims.delegation;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.SocketException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Paths;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.NotApplicable;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "remote-http-load",
        topic = Topic.DELEGATION,
        statement = "Class bytes can be loaded over the network.",
        truth =
                "defineClass takes bytes from anywhere, and URLClassLoader fetches them from any URL that the JDK can open.",
        control = "When the server answers 404, the class must not be found.",
        expect = Verdict.HOLDS)
final class RemoteHttpLoad implements Probe {
    static final class Remote {}

    @Override
    public Observation observe() throws Exception {
        return loads(true);
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(loads(false));
    }

    private static Observation loads(boolean served) throws Exception {
        List<String> requests = new CopyOnWriteArrayList<>();
        byte[] classFile = Specimens.bytes(Remote.class);
        HttpServer server = onLoopback();
        server.createContext("/", exchange -> {
            requests.add(
                    Paths.get(exchange.getRequestURI().getPath()).getFileName().toString());
            exchange.sendResponseHeaders(served ? 200 : 404, served ? classFile.length : -1);
            if (served) {
                exchange.getResponseBody().write(classFile);
            }
            exchange.close();
        });
        server.start();
        // A proxy in the user's flags must not get the request.
        ProxySelector proxies = ProxySelector.getDefault();
        ProxySelector.setDefault(null);
        URL root = new URI(
                        "http",
                        null,
                        server.getAddress().getHostString(),
                        server.getAddress().getPort(),
                        "/",
                        null,
                        null)
                .toURL();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {root}, null)) {
            boolean found = Specimens.finds(loader, Remote.class.getName());
            return Observation.holdsIf(
                    found && !requests.isEmpty(),
                    "A server on loopback was asked for " + requests + ", and the class was "
                            + (found ? "loaded." : "not found."));
        } finally {
            ProxySelector.setDefault(proxies);
            server.stop(0);
        }
    }

    private static HttpServer onLoopback() throws IOException {
        try {
            return HttpServer.create(
                    new InetSocketAddress(InetAddress.getLoopbackAddress().getHostAddress(), 0), 0);
        } catch (SocketException e) {
            throw new NotApplicable("No port can be opened on loopback: " + e.getMessage() + ".");
        }
    }
}
