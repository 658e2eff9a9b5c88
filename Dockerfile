FROM python:3.11-slim

# constraints.txt holds the exact versions that the tests ran on.
COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && useradd --create-home --uid 1000 prikazchik \
    && install -d -m 700 -o prikazchik /data

USER prikazchik
WORKDIR /home/prikazchik
ENV PRIKAZCHIK_HOME=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8765
ENTRYPOINT ["prikazchik"]
CMD ["serve", "--host", "0.0.0.0"]
