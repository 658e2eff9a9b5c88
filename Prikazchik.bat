@echo off
rem Gets uv, which gets Python. Everything else is in deploy\launcher.py.
setlocal DisableDelayedExpansion
chcp 65001 >nul
title Приказчик
if not exist "%~dp0deploy\launcher.py" goto zipped
set "PRIKAZCHIK_PROGRAM=%LOCALAPPDATA%\prikazchik-program"
set "UV_UNMANAGED_INSTALL=%PRIKAZCHIK_PROGRAM%\uv-0.14.0"
set "UV=%UV_UNMANAGED_INSTALL%\uv.exe"
set "UV_PYTHON_INSTALL_DIR=%PRIKAZCHIK_PROGRAM%\python"
set "UV_CACHE_DIR=%PRIKAZCHIK_PROGRAM%\cache"
rem An antivirus that inspects HTTPS puts its certificate in the system's store.
set "UV_SYSTEM_CERTS=1"
if exist "%UV%" goto run
echo Скачиваю установщик. Права администратора не нужны.
rem Windows PowerShell cannot load its own modules from the path that PowerShell 7 hands down.
set "PSModulePath="
powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/0.14.0/install.ps1 | iex"
if not exist "%UV%" goto offline

:run
"%UV%" run --no-project --no-config --managed-python --python 3.11 python -I -X utf8 "%~dp0deploy\launcher.py" %*
if "%errorlevel%"=="0" exit /b 0
rem 10 means that the cause and the fix are already on the screen.
if "%errorlevel%"=="10" goto wait

:offline
echo.
echo Не удалось скачать или запустить установщик и Python. Подробности выше.
echo Проверьте интернет, включите или выключите VPN, разрешите uv.exe в антивирусе и запустите этот файл ещё раз.
goto wait

:zipped
echo Похоже, файл запущен прямо из архива или без остальных файлов Приказчика.
echo Щёлкните по архиву правой кнопкой, выберите «Извлечь всё» и запустите Prikazchik из появившейся папки.

:wait
echo.
echo Чтобы закрыть окно, нажмите любую клавишу.
pause >nul
exit /b 1
