FROM python:3.11-slim AS build
ENV PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ROOT_USER_ACTION=ignore
WORKDIR /src
# The dependencies get a layer of their own, so that a change to the source does not fetch them again.
COPY requirements.txt ./
RUN python -m venv --without-pip /opt/unstuck \
 && pip --python /opt/unstuck/bin/python install --no-cache-dir --no-deps --require-hashes --only-binary :all: -r requirements.txt
COPY pyproject.toml README.md LICENSE ./
COPY bot bot
COPY handlers handlers
RUN pip --python /opt/unstuck/bin/python install --no-cache-dir --no-deps . \
 && rm /opt/unstuck/bin/unstuck-demo

FROM python:3.11-slim
LABEL org.opencontainers.image.title=unstuck org.opencontainers.image.licenses=Apache-2.0
COPY --from=build /opt/unstuck /opt/unstuck
# Only /tmp must be writable: the Kubernetes client puts a kubeconfig's certificates there.
ENV PATH=/opt/unstuck/bin:$PATH HOME=/tmp PYTHONUNBUFFERED=1 UNSTUCK_LISTEN=0.0.0.0:8080
USER 65532:65532
EXPOSE 8080
ENTRYPOINT ["unstuck"]
CMD ["serve"]
