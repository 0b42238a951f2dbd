"""`python -m sandbox`: keep a control plane up, to stage things on by hand or for test runs to share."""

import signal
from contextlib import ExitStack, suppress

import click

from sandbox.binaries import BinaryUnavailable, binary
from sandbox.cluster.client import Cluster
from sandbox.cluster.control_plane import ControlPlane
from sandbox.cluster.kubelet import Kubelet
from sandbox.processes import ProcessFailed


@click.command()
@click.option("--for-tests", is_flag=True, help="Start no node, since test runs bring their own.")
def main(for_tests: bool) -> None:
    """Run a control plane until interrupted."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt), ExitStack() as running:
            plane = running.enter_context(ControlPlane(audit_log=True))
            if not for_tests:
                running.enter_context(Kubelet(Cluster(plane)))
            print("The control plane is up. Ctrl-C stops it. In another terminal:\n")
            print(f"export KUBECONFIG={plane.kubeconfig}")
            print(
                f"export UNSTUCK_SANDBOX={plane.directory}" if for_tests else f"alias kubectl={binary('kubectl')}",
                flush=True,
            )
            signal.pause()
    except (BinaryUnavailable, ProcessFailed) as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
